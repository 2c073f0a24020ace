import type { Card } from '../deck';
import { JOKER, rankOf, RANKS, suitOf, SUITS, type Rank, type Suit } from './cards';

export const RANK_NAMES: Record<Rank, string> = {
  A: 'ace',
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  T: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};
const SUIT_NAMES: Record<Suit, string> = {
  C: 'clubs',
  D: 'diamonds',
  H: 'hearts',
  S: 'spades',
};
const SUIT_SIGNS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const HOLLOW_SIGNS: Record<Suit, string> = { C: '♧', D: '♢', H: '♡', S: '♤' };

export const rankIndex = (rank: Rank): string => (rank === 'T' ? '10' : rank);

/** "ten" */
export const rankName = (card: Card): string => (card === JOKER ? JOKER : RANK_NAMES[rankOf(card)]);

/** "a ten", "an ace" */
export const aRank = (card: Card): string =>
  `${['A', '8'].includes(rankOf(card)) ? 'an' : 'a'} ${rankName(card)}`;

/** "ten of hearts" */
export const cardName = (card: Card): string =>
  card === JOKER ? JOKER : `${rankName(card)} of ${SUIT_NAMES[suitOf(card)]}`;

/** "10♥" */
export const cardLabel = (card: Card): string =>
  card === JOKER ? 'Joker' : rankIndex(rankOf(card)) + SUIT_SIGNS[suitOf(card)];

const rankSpellings = (rank: Rank): string[] => [rank, rankIndex(rank), RANK_NAMES[rank]];
const suitSpellings = (suit: Suit): string[] => [
  suit,
  SUIT_SIGNS[suit],
  HOLLOW_SIGNS[suit],
  SUIT_NAMES[suit],
  SUIT_NAMES[suit].slice(0, -1),
];

const SPELLINGS = new Map(
  RANKS.flatMap((rank) =>
    SUITS.flatMap((suit) =>
      rankSpellings(rank).flatMap((first) =>
        suitSpellings(suit).map((second): [string, Card] => [
          (first + second).toLowerCase(),
          `${rank}${suit}`,
        ]),
      ),
    ),
  ),
);

/** Reads `10h`, `TH`, `10♥`, `ten of hearts` or `joker`. Null when the text names no card. */
export function parseCard(text: string): Card | null {
  // Phone keyboards follow a suit sign with an invisible variation selector.
  const bare = text.toLowerCase().replace(/\b(of|the)\b|\s|-|\p{Variation_Selector}/gu, '');
  return bare === JOKER ? JOKER : (SPELLINGS.get(bare) ?? null);
}
