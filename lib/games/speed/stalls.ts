import type { Card } from '../../decks/deck';
import type { Outcome } from '../outcome';
import { cardsInPlay, type HouseRules } from './house-rules';
import { fits } from './legality';

export interface Play {
  card: Card;
  pile: number;
}

export type Tops = readonly (Card | null)[];

/** One copy goes for each that is named, since two jokers have one name. */
export const without = (cards: readonly Card[], gone: readonly Card[]): Card[] =>
  gone.reduce(
    (left, card) => (left.includes(card) ? left.toSpliced(left.indexOf(card), 1) : left),
    [...cards],
  );

export const legalPlays = (hand: readonly Card[], tops: Tops, rules: HouseRules): Play[] =>
  hand.flatMap((card) =>
    tops.flatMap((top, pile) => (fits(card, top, rules) ? { card, pile } : [])),
  );

export const isStall = (hands: readonly Card[][], tops: Tops, rules: HouseRules): boolean =>
  legalPlays(hands.flat(), tops, rules).length === 0;

/** The cards that would fit a top and have not been seen in the centre piles. */
const liveCards = (tops: Tops, seen: readonly Card[], rules: HouseRules): Card[] =>
  without(cardsInPlay(rules), seen).filter((card) => tops.some((top) => fits(card, top, rules)));

/** Every card that would fit is already in the centre piles, so nobody can be holding one. */
export const isProvedStall = (tops: Tops, seen: readonly Card[], rules: HouseRules): boolean =>
  !tops.includes(null) && liveCards(tops, seen, rules).length === 0;

/** Whether the centre piles are used again once the side piles are used up. */
export const playsOn = ({ lastStall }: HouseRules): boolean =>
  lastStall === 'reshuffle' || lastStall === 'turn-over';

/** How a stall ends the game once the side piles are used up. Null: the centre piles are used again. */
export function lastStallOutcome(cardsLeft: readonly number[], rules: HouseRules): Outcome | null {
  if (playsOn(rules)) return null;
  const fewest = Math.min(...cardsLeft);
  const seat = cardsLeft.indexOf(fewest);
  return rules.lastStall === 'fewer-cards' && seat === cardsLeft.lastIndexOf(fewest)
    ? { type: 'win', seat, reason: 'fewer-cards' }
    : { type: 'draw', reason: 'stalled' };
}
