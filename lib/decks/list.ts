import type { Card, Deck } from './deck';
import { HEXAL_DECK } from './hexal/deck';
import { STANDARD_DECK } from './standard/deck';

export const DECKS: readonly Deck[] = [STANDARD_DECK, HEXAL_DECK];

const HOMES = new Map(
  DECKS.flatMap((deck) => [...deck.cards, deck.back].map((card) => [card, deck] as const)),
);

/** The deck that a card, or a back, belongs to. */
export const deckWith = (card: Card): Deck => HOMES.get(card)!;

export const judgedPart = (card: Card): string => deckWith(card).judged(card);
