import type { Card } from '../../../decks/deck';
import { aRank, rankName } from '../../../decks/standard/card-names';
import { rankOf, RANKS, type Rank } from '../../../decks/standard/cards';
import { eitherOf } from '../../../log/phrases';
import { fits, type HouseRules } from '..';

/** Some card of this rank, for rules and words that ignore the suit. */
export const cardOf = (rank: string): Card => `${rank}S`;

/** The rank this many steps up the ring, or down when negative. */
export const rankFrom = (rank: Rank, steps: number): Rank =>
  RANKS.at((RANKS.indexOf(rank) + steps) % RANKS.length) ?? rank;

/** The ranks that the rules allow on this card, going up the ring. */
export const fittingRanks = (top: Card, rules: HouseRules): Rank[] =>
  RANKS.map((_, i) => rankFrom(rankOf(top), i - 6)).filter((rank) =>
    fits(cardOf(rank), top, rules),
  );

/** "a six or an eight" */
export const anyOf = (ranks: readonly Rank[]): string => eitherOf(ranks.map(cardOf).map(aRank));

/** "the six" */
export const theRank = (card: Card): string => `the ${rankName(card)}`;
