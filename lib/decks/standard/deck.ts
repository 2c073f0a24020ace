import type { Deck } from '../deck';
import { cardLabel, cardName, parseCard, rankName } from './card-names';
import { JOKER, rankOf, STANDARD_CARDS } from './cards';

export const STANDARD_DECK: Deck = {
  id: 'standard',
  cards: [...STANDARD_CARDS, JOKER],
  back: 'back',
  judged: (card) => (card === JOKER ? JOKER : rankOf(card)),
  name: cardName,
  shortName: rankName,
  label: cardLabel,
  parse: parseCard,
  examples: '10h, TH, 10♥ or ten of hearts',
  networks: () => ['finder', 'locator', 'reader'],
};
