import { customsOf } from '../../games/rules';
import type { Rules } from '../../games/house-rules';
import { isCardCall, type Names, type Scoresheet } from '../../log';
import { holdOn, type Hold } from '../../log/holds';

/** A seat's hold as the players are told of it: while it lasts, and then until the next card. */
export interface Wait extends Hold {
  seat: number;
  /** Whole seconds to go, and 0 once it is over. */
  seconds: number;
  words: string;
}

/** All that a screen shows of one. */
export type ShownWait = Pick<Wait, 'words' | 'seconds'>;

export function hasWaits(rules: Rules): boolean {
  const { penaltyMs, turnMs, waitMs } = customsOf(rules);
  return [penaltyMs, turnMs, ...waitMs].some((ms) => ms > 0);
}

export const isHeld = (sheet: Scoresheet, seat: number, t: number): boolean =>
  (holdOn(sheet, seat)?.until ?? -Infinity) > t;

/** Nobody is to play just now, whoever's turn it would be. */
export const isHalted = (sheet: Scoresheet): boolean =>
  !!(sheet.result || sheet.question || sheet.gathered || sheet.lost || sheet.pendingFoul) ||
  sheet.mark?.as === 'void';

/** Who waits at time `t`, and who has just been let go. */
export function waitsAt(sheet: Scoresheet, names: Names, t: number): Wait[] {
  if (isHalted(sheet)) return [];
  return names.flatMap((name, seat) => {
    const hold = holdOn(sheet, seat);
    if (!hold) return [];
    const seconds = Math.max(0, Math.ceil((hold.until - t) / 1000));
    const other = (seat + 1) % names.length;
    const isTurn = hold.reason === 'out-of-turn' && !isHeld(sheet, other, Math.min(t, hold.until));
    if (seconds > 0)
      return {
        ...hold,
        seat,
        seconds,
        words: isTurn ? `${names[other]}'s turn.` : `${name}, wait.`,
      };
    const words = isTurn ? `${names[other]} passes. ${name}, go again.` : `Go, ${name}!`;
    return hasMovedOn(sheet, hold, isTurn ? null : other) ? [] : { ...hold, seat, seconds, words };
  });
}

/** Whether anything has happened since the hold ended, besides cards of the `rival`. */
const hasMovedOn = ({ lines }: Scoresheet, { until }: Hold, rival: number | null): boolean =>
  lines.some(({ call, status }) => {
    if (status !== 'stands' || (call.type === 'play' && rival !== null && call.seat === rival))
      return false;
    return (isCardCall(call) ? call.touchedAt : call.t) >= until;
  });
