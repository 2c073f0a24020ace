import type { HouseRules } from '../games/speed/house-rules';
import { isCardCall, type CardCall } from './calls';
import { foldLog, type Scoresheet } from './fold';
import type { Line } from './lines';
import { stamped, type Draft, type Log, type LogEntry } from './log';

/** One game's log as it is being written, with its fold. Both are replaced, never changed. */
export class Book {
  log: Log;
  private folded: Scoresheet | null = null;
  private laid: CardCall[] | null = null;

  constructor(
    readonly rules: HouseRules,
    log: Log = [],
  ) {
    this.log = [...log];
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

  line(id: number | null | undefined): Line | undefined {
    return this.sheet.lines.findLast(({ call }) => call.id === id);
  }

  append(...entries: LogEntry[]): void {
    this.log = [...this.log, ...entries];
    this.folded = this.laid = null;
  }

  /** Returns the new entry's id. */
  write(t: number, draft: Draft): number {
    const [entry] = stamped(this.log, t, draft);
    this.append(entry);
    return entry.id;
  }
}
