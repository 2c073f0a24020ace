import { isOut } from '../games/odds';
import { bothOutOutcome, type Outcome } from '../games/outcome';
import type { Slap, Slaps } from '../tracking/slaps';
import { deedsSince, emptySeat, type Deed, type Story } from '../tracking/story';
import { SLAP, TIMING } from '../tracking/tuning';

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

/** A story with its result, if it has one. */
export type Finish = Story & { outcome: Outcome | null };

/** Where the last card must be followed by a slap: the story once for each who may have slapped first, and once for nobody. */
export function slapFinishes(story: Story, slaps: Slaps): Finish[] {
  const out = seatsOut(story).map((seat) => ({ seat, t: lastBy(story, seat)?.t ?? -Infinity }));
  const laysCard = ({ pile, t, until }: Slap): boolean =>
    deedsSince(story, t - TIMING.oneHandMs).some(
      (deed) => deed.pile === pile && deed.t < until + TIMING.oneHandMs,
    );
  const finishes: Finish[] = [];
  let unslapped = story.weight;
  for (const slap of slaps.between(Math.min(...out.map(({ t }) => t)), Infinity)) {
    const rivals = laysCard(slap) ? [] : out.filter(({ t }) => t < slap.t);
    for (const { seat } of rivals) {
      const weight = (unslapped * slap.seats[seat]) / SLAP.stray;
      finishes.push({ ...story, weight, outcome: { type: 'win', seat, reason: 'out' } });
    }
    unslapped *= 1 - rivals.reduce((sum, { seat }) => sum + slap.seats[seat], 0);
  }
  return [...finishes, { ...story, weight: Math.max(0, unslapped), outcome: null }];
}
