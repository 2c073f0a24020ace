import { expect, test } from 'vitest';
import { aRank, cardLabel, cardName, parseCard } from '@/lib/decks/standard/card-names';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';

test.each(['10h', 'TH', '10♥', '10♥️', 'ten of hearts', ' The Ten Of Hearts ', '10 heart'])(
  'reads %j as the ten of hearts',
  (text) => expect(parseCard(text)).toBe('TH'),
);

test.each(['', '10', 'h', '11h', '1h', 'joker of hearts', 'ten of cups', 'THH', 'constructor'])(
  'finds no card in %j',
  (text) => expect(parseCard(text)).toBeNull(),
);

test('every card is read back from its code, its label and its name', () => {
  for (const card of STANDARD_CARDS) {
    expect([card, cardLabel(card), cardName(card)].map(parseCard)).toEqual([card, card, card]);
  }
});

test('ranks take the right article', () => {
  expect(['AS', '8D', '6C'].map(aRank)).toEqual(['an ace', 'an eight', 'a six']);
});
