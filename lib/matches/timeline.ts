import type { Rules } from '../games/house-rules';
import type { Scoresheet } from '../log';
import { happenedAt, isCardCall } from '../log/calls';
import { foldLog } from '../log/fold';
import type { Line } from '../log/lines';
import type { Log } from '../log/log';

const LEAD_IN_MS = 3000;
const RUN_OUT_MS = 2000;

/** A call, and the moment that shows it best. */
export interface Stop {
  line: Line;
  t: number;
}

export interface Span {
  from: number;
  to: number;
}

/** One game laid out in time, for a replay or a challenge. */
export class Timeline {
  /** The whole game, with every correction. */
  readonly sheet: Scoresheet;
  /** In the order of the table. */
  readonly stops: Stop[];
  /** The game's clock reads 0:00 at `from`. */
  readonly span: Span;
  /** A card is called a moment after it touches, but the drawn table must keep up with the video. */
  private readonly asItHappened: Log;
  private readonly changes: number[];
  private shown?: { changes: number; sheet: Scoresheet };

  constructor(
    readonly rules: Rules,
    readonly log: Log,
  ) {
    this.sheet = foldLog(rules, log);
    this.stops = this.sheet.lines.map((line, i, lines) => ({
      line,
      t: bestMoment(line, lines, i),
    }));
    this.asItHappened = log.map((entry) =>
      entry.kind === 'call' && isCardCall(entry) ? { ...entry, t: entry.touchedAt } : entry,
    );
    this.changes = [...this.asItHappened, ...this.stops].map(({ t }) => t);

    const dealtAt = log[0]?.t ?? 0;
    const calls = this.sheet.lines.map(({ call }) => call);
    const first = Math.min(...calls.map(happenedAt));
    const from =
      calls.length > 0 ? Math.min(first, Math.max(dealtAt, first - LEAD_IN_MS)) : dealtAt;
    this.span = { from, to: Math.max(from, ...calls.map(({ t }) => t)) + RUN_OUT_MS };
  }

  /** The table at `t`. It is the same object until something on it changes. */
  sheetAt(t: number): Scoresheet {
    const changes = this.changes.filter((at) => at <= t).length;
    if (this.shown?.changes !== changes) {
      this.shown = { changes, sheet: foldLog(this.rules, this.asItHappened, t) };
    }
    return this.shown.sheet;
  }

  /** The latest call by `t`. */
  stopAt(t: number): Stop | null {
    return this.stops.reduce<Stop | null>(
      (latest, stop) => (stop.t <= t && stop.t >= (latest?.t ?? -Infinity) ? stop : latest),
      null,
    );
  }

  stopOf(call: number | null): Stop | null {
    return this.stops.find(({ line }) => line.call.id === call) ?? null;
  }

  /** "0:04", or "0:04.37" with two digits. */
  clock(t: number, digits = 0): string {
    const unit = 10 ** digits;
    const seconds = Math.floor((Math.max(0, t - this.span.from) / 1000) * unit + 1e-6) / unit;
    const rest = (seconds % 60).toFixed(digits).padStart(digits ? digits + 3 : 2, '0');
    return `${Math.floor(seconds / 60)}:${rest}`;
  }
}

/** The frame on which it was called, unless another card lay on it by then. */
function bestMoment({ call }: Line, lines: readonly Line[], index: number): number {
  if (!isCardCall(call)) return call.t;
  for (let i = index + 1; i < lines.length; i++) {
    const { call: next, status } = lines[i];
    if (status !== 'stands' || !isCardCall(next) || next.pile !== call.pile) continue;
    return Math.max(call.touchedAt, Math.min(call.t, next.touchedAt - 1));
  }
  return Math.max(call.touchedAt, call.t);
}
