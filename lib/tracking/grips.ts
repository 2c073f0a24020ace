import { centreOf, minus, plus, times, type Point } from '../vision/geometry';
import { bearingOf, stepTowards, turnBetween } from './bearings';
import { FAIR, NO_HAND, qualityOf } from './lying-card';
import type { Sight } from './passing-cards';

/** The side from which a card was held. */
export interface Grip {
  /** A step in the picture, from the card towards the hand. */
  towards: Point;
  /** From 0 for a hand that was only beside the card, to 1 for one that lay well over it. */
  firmness: number;
}

/** A hand over more of a card than this says no more about its side. */
const FIRM = 0.25;
const BESIDE = 0.02;
/** The next player's hand comes soon, so later sights fade. */
const FADE_MS = 120;
/** Bearings this close, in radians, are one hand's. */
const SAME_HAND = 0.45;
/** The lower of two cards in one hand is on top for this long only while that hand hides the upper. */
const ALONE_MS = 120;

const isFree = ({ reading }: Sight<unknown>): boolean =>
  reading.hand.cover < NO_HAND && qualityOf(reading) > FAIR;

export const layOpen = (sights: readonly Sight<unknown>[]): boolean => sights.some(isFree);

/** Whether the `lower` card was on top for a while, to a reader that tells two cards from one. */
export function cameApart(
  lower: readonly Sight<unknown>[],
  upper: readonly Sight<unknown>[],
): boolean {
  if (!upper.some(({ reading }) => reading.beneath)) return false;
  const alone = lower.filter(
    ({ t, reading, upper: over }) => !over && t < upper[0].t && qualityOf(reading) > FAIR,
  );
  if (layOpen(alone)) return true;
  if (alone.length < 2 || upper[0].t - alone[0].t < ALONE_MS) return false;
  return [alone[alone.length - 1], upper[0]].some(({ reading }) => reading.hand.cover < FIRM);
}

/** A hand on a card that has lain free is another player's. */
function untilLetGo(sights: readonly Sight<unknown>[], touchedAt: number): Sight<unknown>[] {
  const freeAt = sights.find((sight) => sight.t >= touchedAt && isFree(sight))?.t ?? Infinity;
  return sights.filter((sight) => sight.t < freeAt || isFree(sight));
}

/** From the sights of one card, which touched the pile at `touchedAt`. Null if no hand was seen. */
export function gripOn(sights: readonly Sight<unknown>[], touchedAt: number): Grip | null {
  const hands = untilLetGo(sights, touchedAt).flatMap(({ t, reading }) => {
    const { hand, outline } = reading;
    if (!hand.centre) return [];
    const bearing = bearingOf(minus(hand.centre, centreOf(outline)));
    const firmness = Math.min(1, (hand.cover + BESIDE) / FIRM);
    const fade = Math.exp(-Math.abs(t - touchedAt) / FADE_MS);
    return { bearing, firmness, weight: firmness * fade * Math.sqrt(qualityOf(reading)) };
  });
  const weightOf = (some: typeof hands): number => some.reduce((sum, it) => sum + it.weight, 0);
  const [own] = hands
    .map((one) => hands.filter((it) => Math.abs(turnBetween(it.bearing, one.bearing)) < SAME_HAND))
    .sort((a, b) => weightOf(b) - weightOf(a));
  if (!own || weightOf(own) < BESIDE) return null;
  return {
    towards: own.map(({ bearing, weight }) => times(stepTowards(bearing), weight)).reduce(plus),
    firmness: Math.max(...own.map(({ firmness }) => firmness)),
  };
}

/** Whether the hands in two runs of sights plainly came from different sides. */
export function fromOtherSides(...runs: [Sight<unknown>[], Sight<unknown>[]]): boolean {
  const [a, b] = runs.map((sights) => gripOn(sights, sights[0].t));
  if (!a || !b) return false;
  return Math.abs(turnBetween(bearingOf(a.towards), bearingOf(b.towards))) > 2 * SAME_HAND;
}
