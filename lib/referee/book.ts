import type { AfterStall, Game } from '../games/game';
import type { Rules } from '../games/house-rules';
import type { Odds, Tally } from '../games/odds';
import { gameOf } from '../games/rules';
import { isCardCall, type Call, type CardCall } from '../log/calls';
import { foldLog } from '../log/fold';
import type { Line } from '../log/lines';
import { stamped, type Draft, type Log, type LogEntry } from '../log/log';
import type { Scoresheet } from '../log/scoresheet';

/** One game's log as it is being written, with its fold. Both are replaced, never changed. */
export class Book {
  readonly game: Game;
  readonly odds: Odds;
  log: Log;
  private folded: Scoresheet | null = null;
  private laid: CardCall[] | null = null;

  constructor(
    readonly rules: Rules,
    log: Log = [],
  ) {
    [this.game, this.log] = [gameOf(rules), [...log]];
    this.odds = this.game.odds(rules);
  }

  get sheet(): Scoresheet {
    return (this.folded ??= foldLog(this.rules, this.log));
  }

  /** The cards that stand, in the order of the table, whether or not they are still on a pile. */
  get cards(): CardCall[] {
    return (this.laid ??= this.sheet.lines
      .filter(({ status, takenBack }) => status === 'stands' && !takenBack)
      .map(({ call }) => call)
      .filter(isCardCall));
  }

  /** The calls since a card last landed or left, less those that were withdrawn. */
  get saidSinceCard(): Call[] {
    const calls = this.sheet.lines.flatMap(({ call, status }) =>
      status === 'withdrawn' ? [] : call,
    );
    return calls.slice(
      calls.findLastIndex((call) => isCardCall(call) || call.type === 'take-back') + 1,
    );
  }

  /** What follows when nobody can play. */
  afterStall(tally: Tally): AfterStall {
    return this.game.afterStall(tally, this.rules);
  }

  line(id: number | null | undefined): Line | undefined {
    return this.sheet.lines.findLast(({ call }) => call.id === id);
  }

  append(...entries: LogEntry[]): void {
    this.log = [...this.log, ...entries];
    this.folded = this.laid = null;
  }

  /** Returns the new entry's id. */
  write(t: number, draft: Draft<LogEntry>): number {
    const [entry] = stamped(this.log, t, draft);
    this.append(entry);
    return entry.id;
  }
}
