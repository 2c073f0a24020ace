import type { AnyCard, AnyRules } from '../games/any-game';
import type { Card } from '../games/cards';
import type { HouseRules } from '../games/speed/house-rules';
import { isCardCall, type Call, type CardCall } from '../log/calls';
import { foldLog, type Scoresheet } from '../log/fold';
import type { Line } from '../log/lines';
import { stamped, type Draft, type Log, type LogEntry } from '../log/log';

/** One game's log as it is being written, with its fold. Both are replaced, never changed. */
export class Book<C extends AnyCard = Card, Rules extends AnyRules = HouseRules> {
  log: Log<C>;
  private folded: Scoresheet<C> | null = null;
  private laid: CardCall<C>[] | null = null;

  constructor(
    readonly rules: Rules,
    log: Log<C> = [],
  ) {
    this.log = [...log];
  }

  get sheet(): Scoresheet<C> {
    return (this.folded ??= foldLog(this.rules, this.log));
  }

  /** The cards that stand, in the order of the table, whether or not they are still on a pile. */
  get cards(): CardCall<C>[] {
    return (this.laid ??= this.sheet.lines
      .filter(({ status, takenBack }) => status === 'stands' && !takenBack)
      .map(({ call }) => call)
      .filter(isCardCall));
  }

  /** The calls since a card last landed or left, less those that were withdrawn. */
  get saidSinceCard(): Call<C>[] {
    const calls = this.sheet.lines.flatMap(({ call, status }) =>
      status === 'withdrawn' ? [] : call,
    );
    return calls.slice(
      calls.findLastIndex((call) => isCardCall(call) || call.type === 'take-back') + 1,
    );
  }

  line(id: number | null | undefined): Line<C> | undefined {
    return this.sheet.lines.findLast(({ call }) => call.id === id);
  }

  append(...entries: LogEntry<C>[]): void {
    this.log = [...this.log, ...entries];
    this.folded = this.laid = null;
  }

  /** Returns the new entry's id. */
  write(t: number, draft: Draft<LogEntry<C>>): number {
    const [entry] = stamped(this.log, t, draft);
    this.append(entry);
    return entry.id;
  }
}

export type AnyBook = Book<AnyCard, AnyRules>;
