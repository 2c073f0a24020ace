import type { Card } from '../../../decks/deck';
import { aRank, rankName } from '../../../decks/standard/card-names';
import { JOKER, rankOf, RANKS, type Rank } from '../../../decks/standard/cards';
import { eitherOf } from '../../../log/phrases';
import { fits, type HouseRules } from '..';

/** Some card of this rank, for rules and words that ignore the suit. */
export const cardOf = (rank: string): Card => `${rank}S`;

/** The rank this many steps up the ring, or down when negative. */
export const rankFrom = (rank: Rank, steps: number): Rank =>
  RANKS.at((RANKS.indexOf(rank) + steps) % RANKS.length) ?? rank;

/** The ranks that the rules allow on this card, going up the ring. */
export const fittingRanks = (top: Card, rules: HouseRules): Rank[] =>
  RANKS.map((rank, i) => (top === JOKER ? rank : rankFrom(rankOf(top), i - 6))).filter((rank) =>
    fits(cardOf(rank), top, rules),
  );

/** What goes on any of these cards: "a six or an eight". */
export function fittingWords(tops: readonly Card[], rules: HouseRules): string {
  if (tops.includes(JOKER)) return 'any card';
  const ranks = new Set(tops.flatMap((top) => fittingRanks(top, rules)));
  return eitherOf([...[...ranks].map(cardOf), ...(rules.jokers ? [JOKER] : [])].map(aRank));
}

/** "the six" */
export const theRank = (card: Card): string => `the ${rankName(card)}`;
