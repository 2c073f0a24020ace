import type { Deck } from '../deck';
import { cardLabel, cardName, parseCard, rankName } from './card-names';
import { rankOf, STANDARD_CARDS } from './cards';

export const STANDARD_DECK: Deck = {
  id: 'standard',
  cards: STANDARD_CARDS,
  back: 'back',
  judged: rankOf,
  name: cardName,
  shortName: rankName,
  label: cardLabel,
  parse: parseCard,
  examples: '10h, TH, 10♥ or ten of hearts',
  networks: () => ['finder', 'locator', 'reader'],
};
