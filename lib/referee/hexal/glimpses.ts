import { areNearTwins, goesOn, type AnyCard, type AnyRules } from '../../games/any-game';
import type { Glimpsed, Sighting } from '../../tracking/observations';
import type { Seen } from '../game-referee';
import { readingsOf } from '../glimpses';
import { sameSeatChance } from '../landing';
import { GLIMPSE, READING } from '../tuning';
import { COVERED } from './tuning';

type Glimpse = Glimpsed<AnyCard>;
type Laid = Sighting<AnyCard> & { touchedAt: number };

const byOtherHands = (a: Laid, b: Laid): boolean => sameSeatChance(a, b) < GLIMPSE.otherHand;

/** The glimpses of each hand in turn, clearest first. */
function tripsOf(glimpsed: readonly Glimpse[]): Glimpse[][] {
  const trips: Glimpse[][] = [];
  glimpsed.forEach((glimpse, i) => {
    const before = glimpsed[i - 1];
    const covers = before?.buried && (glimpse.buried || isPlain(glimpse));
    // Two plain readings that differ widely are two cards, even if the arms were taken for one.
    const unlike =
      before && [before, glimpse].every(isPlain) && !areNearTwins(before.card, glimpse.card);
    if (!before || covers || unlike || byOtherHands(before, glimpse)) trips.push([]);
    trips.at(-1)?.push(glimpse);
  });
  return trips.map((trip) =>
    trip.sort((a, b) => +!!b.buried - +!!a.buried || b.rankConfidence - a.rankConfidence),
  );
}

const isPlain = ({ rankConfidence }: Glimpse): boolean => rankConfidence >= GLIMPSE.plain;

/** However poorly a buried card was read, it is there. */
const asLaid = (glimpse: Glimpse): Glimpse =>
  glimpse.buried
    ? { ...glimpse, rankConfidence: Math.max(GLIMPSE.ownTrip, glimpse.rankConfidence) }
    : glimpse;

/** What a glimpse of the hand that brought `next` may be of, other than `next` misread. */
function sameHandReadings(
  next: Laid,
  glimpse: Glimpse,
  top: AnyCard | undefined,
  rules: AnyRules,
): Glimpse[] {
  const earlierMs = next.touchedAt - glimpse.touchedAt;
  if (!top) return isPlain(glimpse) && earlierMs >= COVERED.turnedMs ? [glimpse] : [];
  if (earlierMs < COVERED.inFlightMs) return [];
  if (!isPlain(glimpse) && areNearTwins(glimpse.card, next.card)) return [];
  if (glimpse.rankConfidence >= COVERED.unlike) return readingsOf(glimpse, true);
  return goesOn(next.card, top, rules) ? [] : readingsOf(glimpse, false);
}

/** `top` is undefined on a bare pile, where any card may be turned. */
function readingUnder(
  next: Laid,
  glimpse: Glimpse,
  top: AnyCard | undefined,
  rules: AnyRules,
): Glimpse | undefined {
  const liesOnTop = ({ card }: Glimpse): boolean => !top || goesOn(card, top, rules);
  const bearsNext = ({ card }: Glimpse): boolean => goesOn(next.card, card, rules);
  // Seen on top and then beneath, it lies there as it was read, even if it matches nothing.
  const laidAlone = glimpse.buried && (glimpse.laidAlone || !glimpse.withNext);
  if (laidAlone && isPlain(glimpse)) return glimpse;
  const doubtful = !glimpse.buried && glimpse.rankConfidence < COVERED.unlike;
  // A hand on the top card hides one of its values, and the next card needs no explaining.
  if (doubtful && top && areNearTwins(glimpse.card, top) && goesOn(next.card, top, rules))
    return undefined;
  // On its way in, a card is blurred, and can seem to be in another player's hand.
  const inFlight = next.touchedAt - glimpse.touchedAt < COVERED.inFlightMs;
  if (doubtful && inFlight) return undefined;
  if (!glimpse.buried && !byOtherHands(glimpse, next))
    return sameHandReadings(next, glimpse, top, rules).filter(liesOnTop).find(bearsNext);
  const readings = readingsOf(asLaid(glimpse), true, glimpse.alternatives.length).filter(liesOnTop);
  // The card after it may have lost a race. No card races a target, so that must be plain.
  const asRead = readings.find(({ card }) => card === glimpse.card);
  const raced = top || isPlain(glimpse) || glimpse.buried ? asRead : undefined;
  const misfit = laidAlone && glimpse.rankConfidence >= COVERED.unlike ? glimpse : undefined;
  return readings.find(bearsNext) ?? raced ?? misfit;
}

/** The place of the last plain glimpse of this card, or -1. */
export const lastShown = (glimpsed: readonly Glimpse[], card?: AnyCard | null): number =>
  glimpsed.findLastIndex((glimpse) => glimpse.card === card && isPlain(glimpse));

/**
 * Which of the cards glimpsed before a landing really lie beneath it. A Hexal card matches two in
 * five others, so its matching says little. What tells is that another hand brought it.
 */
export function coveredBy(
  landed: Seen<'landed'>,
  top: AnyCard | undefined,
  rules: AnyRules,
): Glimpse[] {
  if (landed.rankConfidence < READING.fair) return [];
  const covered: Glimpse[] = [];
  const { glimpsed = [] } = landed;
  const trips = tripsOf(glimpsed.slice(lastShown(glimpsed, top) + 1));
  trips.forEach((trip, i) => {
    const [next, beneath] = [trips.at(i + 1)?.[0] ?? landed, covered.at(-1)?.card ?? top];
    const [laid] = trip.flatMap((glimpse) => readingUnder(next, glimpse, beneath, rules) ?? []);
    const under = covered.at(-1);
    const together = under?.buried && under.withNext && !under.laidAlone;
    if (laid && laid.card !== under?.card)
      covered.push(together ? { ...laid, sameTrip: true } : laid);
  });
  return covered;
}
