import { isOut } from '../games/odds';
import { bothOutOutcome, type Outcome } from '../games/outcome';
import type { Slap, Slaps } from '../tracking/slaps';
import { deedsSince, emptySeat, type Deed, type Story } from '../tracking/story';
import { TIMING } from '../tracking/tuning';
import { NEEDED, WAIT } from './tuning';

export const lastBy = (story: Story, seat: number): Deed | undefined =>
  deedsSince(story, -Infinity).find((deed) => deed.seat === seat && deed.kind !== 'take-back');

/** Both last cards' margin, if both players went out. */
export function bothOutMs(story: Story): number | undefined {
  const { tally, last } = story;
  const isEmpty = tally.hands.filter((_, seat) => isOut(tally, seat)).length > 1;
  const first =
    last && isEmpty && deedsSince(story, -Infinity).find(({ seat }) => seat === emptySeat(story));
  return first ? Math.abs(last.t - first.t) : undefined;
}

/** An illegal last card is no way out. */
const isFairlyOut = (story: Story, seat: number): boolean =>
  isOut(story.tally, seat) &&
  !story.tops.some(
    (top) =>
      top?.deed.seat === seat && top.deed.kind !== 'play' && top.deed === lastBy(story, seat),
  );

export const seatsOut = (story: Story): number[] =>
  [...story.tally.hands.keys()].filter((seat) => isFairlyOut(story, seat));

/** The result by the last cards alone. */
export function wentOut(story: Story): Outcome | null {
  const seat = emptySeat(story);
  if (seat === null || !isFairlyOut(story, seat)) return null;
  return bothOutOutcome(seat, bothOutMs(story) ?? Infinity);
}

/** The result where the last card must be followed by a slap. Null when none was seen, or it is unclear whose was first. */
export function slappedOut(story: Story, slaps: Slaps): Outcome | null {
  const out = seatsOut(story).map((seat) => ({ seat, t: lastBy(story, seat)?.t ?? -Infinity }));
  const laysCard = ({ pile, t }: Slap): boolean =>
    deedsSince(story, t - TIMING.oneHandMs).some(
      (deed) => deed.pile === pile && deed.t < t + WAIT.airMs,
    );
  for (const slap of slaps.between(Math.min(...out.map(({ t }) => t)), Infinity)) {
    const rivals = out.filter(({ t }) => t < slap.t);
    const best = rivals.reduce((a, b) => (slap.seats[b.seat] > slap.seats[a.seat] ? b : a));
    if (laysCard(slap) || slap.seats[best.seat] < NEEDED.some) continue;
    // With one player out, a doubtful hand can only make the right winner a moment early.
    const isSure = slap.seats[best.seat] >= (out.length > 1 ? NEEDED.nearlyAll : 0.5);
    if (isSure) return { type: 'win', seat: best.seat, reason: 'out' };
    if (out.length > 1) return null;
  }
  return null;
}
