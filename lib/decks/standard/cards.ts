import type { Card } from '../deck';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['C', 'D', 'H', 'S'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

export const STANDARD_CARDS: readonly Card[] = RANKS.flatMap((rank) =>
  SUITS.map((suit): Card => `${rank}${suit}`),
);

/** Both of a deck's jokers have this name, since no camera can tell them apart. It has no rank or suit. */
export const JOKER: Card = 'joker';

export const copiesOf = (card: Card): number => (card === JOKER ? 2 : 1);

/** The reader takes a joker for a fourteenth rank, so each suit has a place for it. */
export const READ_CARDS: readonly Card[] = [...STANDARD_CARDS, ...SUITS.map(() => JOKER)];

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
