import type { Arrived } from './arrivals';
import type { Glimpse } from './glimpse';
import { wasCarried, type Handling } from './handling';
import type { Placed } from './lower-cards';
import { CERTAIN, chanceOfCard, FAIR, NO_HAND, qualityOf, type LyingCard } from './lying-card';
import type { Sighting } from './observations';
import type { PassingCard, PassingCards, Sight } from './passing-cards';
import type { Path } from './paths';

export interface Landing<C> extends Arrived<C> {
  id: number;
  /** Fixed at the landing, while the reading may still improve. */
  path: Path;
  settled: boolean;
  /** The hand that brought it was seen to go before it counted as landed. */
  left: boolean;
  /** Its arm was still at the pile when it counted as landed. */
  handStayed: boolean;
  /** ...and has not left since, though its hand was barely seen on the card. */
  armStays: boolean;
  /** The cards that were glimpsed just before it, and may lie beneath. */
  over: C[];
  /** Those that were seen to. */
  buried: Placed<C>[];
}

/** Below this, a landing is reported as unread. */
const GUESS = 0.3;
/** A card that is laid is seen under the hand for longer than this before it lies free. */
const BROUGHT_MS = 150;

/** A card that no hand brought lies in the open, where it was glimpsed or the top one was lifted. */
export function isUncovered<C>(
  { over, card: top }: Landing<C>,
  { t, reading }: Glimpse<C>,
  passing: PassingCards<C>,
  handling: Handling<C> | null,
): boolean {
  const [card] = reading.likely;
  const wasBrought = (one: PassingCard<C>): boolean =>
    one.card === card && t - (one.firstAt(reading.outline) ?? t) > BROUGHT_MS;
  const showsInNoHand = ({ reading: seen }: Sight<C>): boolean =>
    seen.likely[0] !== card || seen.hand.cover < NO_HAND;
  const quality = reading.hand.cover < NO_HAND ? qualityOf(reading) : 0;
  // A taught Hexal card is never read for certain, and would be called a foul where it lay all along.
  if (handling && quality > FAIR && over.includes(card) && passing.everySight.every(showsInNoHand))
    return true;
  if (quality <= CERTAIN) return false;
  // A reader that looks beneath would have seen the card there.
  const lifted =
    reading.beneath === undefined &&
    handling?.lifted(top.card, card, t) &&
    !passing.all.some(({ sights }) => wasCarried(sights, card));
  return (lifted || over.includes(card)) && !passing.all.some(wasBrought);
}

/** The place guards against a misread suit: 7, 8, 7 is a run, and only the same 7 a take-back. */
export function isBeneath<C>(card: LyingCard<C>, { reading }: Glimpse<C>): boolean {
  if (reading.framing < 0.7) return false;
  if (card.reads(reading)) return card.liesAt(reading, 0.1) || qualityOf(reading) > CERTAIN;
  return (
    card.liesAt(reading, 0.03) && Math.max(chanceOfCard(reading), chanceOfCard(card.identity)) < 0.6
  );
}

/** Fingers can hold a card by its edge and cover none of it. Thin ones go unseen, but their arm does not. */
export const isByTheEdge = <C>({ handStayed, armStays, card }: Landing<C>): boolean =>
  armStays || (handStayed && card.loneViews === 0);

export function sightingOf<C>(landing: Landing<C>): Sighting<C> {
  const { path, trust, left } = landing;
  const { identity, wasLetGo } = landing.card;
  const rankConfidence = Math.min(identity.rankConfidence, trust);
  const [card, ...others] = identity.likely;
  const read = rankConfidence > GUESS;
  return {
    card: read ? card : null,
    rankConfidence,
    suitConfidence: identity.suitConfidence,
    alternatives: read ? others : identity.likely,
    ...path,
    ...((isByTheEdge(landing) || (!left && !wasLetGo)) && { mayBeHeld: true }),
  };
}
