import type { Story } from './story';
import { HABIT, TIMING } from './tuning';

/** The chance that a wait which usually takes `usualMs` is still going on after `ms`. */
const outlasts = (ms: number, usualMs: number): number => 1 / (1 + (ms / usualMs) ** TIMING.shape);

/** How likely it is to end just then. */
const endsAt = (ms: number, usualMs: number): number =>
  (ms ** (TIMING.shape - 1) / usualMs ** TIMING.shape) * outlasts(ms, usualMs) ** 2;

const stallMs = (paceMs: number): number => Math.max(TIMING.stallMs, TIMING.stallGaps * paceMs);

/** The chance that a quiet which has just ended was a stall. `stuck` is its chance beforehand. */
export function stalledChance(stuck: number, quietMs: number, paceMs: number): number {
  const ms = Math.max(1, quietMs);
  const stalled = stuck * endsAt(ms, stallMs(paceMs));
  return stalled / (stalled + Math.max(0.01, 1 - stuck) * endsAt(ms, paceMs));
}

/** How likely so long a quiet is in a game that is still on. A stall with nothing to flip never ends. */
export const quietChance = (
  stuck: number,
  canFlip: boolean,
  quietMs: number,
  paceMs: number,
): number =>
  Math.max(
    HABIT.distracted,
    Math.min(1, stuck) * (canFlip ? outlasts(quietMs, stallMs(paceMs)) : 1) +
      Math.max(0, 1 - stuck) * outlasts(quietMs, paceMs),
  );

/** How likely it is that a story's last flip has had no twin by now. */
export const twinChance = ({ tally, last, tops }: Story, now: number, paceMs: number): number =>
  tally.owed !== null && last?.kind === 'flip' && tops[last.pile]?.beneath
    ? Math.max(HABIT.halfFlip, outlasts(now - last.t, paceMs))
    : 1;
