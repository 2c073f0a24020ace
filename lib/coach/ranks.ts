import { aRank, rankName } from '../games/card-names';
import { RANKS, rankOf, type Card, type Rank } from '../games/cards';
import { fits, type HouseRules } from '../games/speed';

/** Some card of this rank, for rules and words that ignore the suit. */
export const cardOf = (rank: Rank): Card => `${rank}S`;

/** The rank this many steps up the ring, or down when negative. */
export const rankFrom = (rank: Rank, steps: number): Rank =>
  RANKS.at((RANKS.indexOf(rank) + steps) % RANKS.length) ?? rank;

/** The ranks that the rules allow on this card, going up the ring. */
export const fittingRanks = (top: Card, rules: HouseRules): Rank[] =>
  RANKS.map((_, i) => rankFrom(rankOf(top), i - 6)).filter((rank) =>
    fits(cardOf(rank), top, rules),
  );

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c" */
export const listed = (items: readonly string[], joiner: 'or' | 'and'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join('');

/** "a six or an eight" */
export const anyOf = (ranks: readonly Rank[]): string => listed(ranks.map(cardOf).map(aRank), 'or');

/** "the six" */
export const theRank = (card: Card): string => `the ${rankName(card)}`;

/** "1 card", "5 cards" */
export const cardCount = (count: number): string => `${count} ${count === 1 ? 'card' : 'cards'}`;
