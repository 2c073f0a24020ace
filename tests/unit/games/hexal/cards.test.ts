import { expect, test } from 'vitest';
import { hexalCardName, OUR_NAMES, parseHexalCard } from '@/lib/decks/hexal/card-names';
import { HEXAL_CARDS, sharedAttributes } from '@/lib/decks/hexal/cards';

test('the deck has 216 different cards, and 90 others match any one', () => {
  expect(new Set(HEXAL_CARDS).size).toBe(216);
  const matching = HEXAL_CARDS.filter((card) => sharedAttributes(card, 'red-star-2').length > 0);
  expect(matching).toHaveLength(91);
});

test('a card is read back from its code and from its name', () => {
  for (const card of HEXAL_CARDS) {
    expect(parseHexalCard(card)).toBe(card);
    expect(parseHexalCard(hexalCardName(card))).toBe(card);
  }
  expect(parseHexalCard(' Five blue pinwheels')).toBe('blue-pinwheel-5');
  for (const text of ['', '7H', 'blue-pinwheel-7', 'blue red star 2'])
    expect(parseHexalCard(text)).toBeNull();
});

test('a bought deck is spoken of in its own words', () => {
  const names = { ...OUR_NAMES, colour: OUR_NAMES.colour.with(0, 'orange') };
  expect(hexalCardName('red-moon-3', names)).toBe('orange moon three');
});
