import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DeckDatabase } from '../../../lib/browser/storage/deck-database';
import {
  deckInUse,
  deckOnTrial,
  SavedHexalDeck,
  withMark,
} from '../../../lib/browser/storage/taught-hexal';
import type { Card } from '../../../lib/decks/deck';
import { HEXAL_CARDS } from '../../../lib/decks/hexal/cards';
import { LOOK } from '../../../lib/vision/read/hexal/look';
import {
  isUsable,
  lookOf,
  MOST_TAUGHT,
  namedDeck,
  parseTaughtDeck,
  refusal,
  taughtPictureOf,
  withPictures,
} from '../../../lib/vision/teach/hexal/taught-deck';
import { BOUGHT, TO_TEACH } from '../../support/bought-deck';

const look = Float32Array.from({ length: LOOK.width * LOOK.height * 3 }, (_, i) => i % 256);
const { pixels } = taughtPictureOf('red-star-1', look);
const taught = (cards: Card[]) =>
  withPictures(
    namedDeck({ names: BOUGHT, inks: Array(6).fill('#123456') }),
    cards.map((card) => ({ card, pixels })),
  );
const deckOf = (cards: Card[]) => ({ ...taught(cards), chosen: true });

const tabOn = (database: string) => new SavedHexalDeck(new DeckDatabase(database));

async function reopened(database: string) {
  const bought = tabOn(database);
  await bought.load();
  return deckInUse(bought.state.get());
}

describe('a bought deck', () => {
  it('is kept with its pixels until it is forgotten', async () => {
    const bought = tabOn('kept');
    await bought.change(() => deckOf(TO_TEACH));
    expect(await reopened('kept')).toEqual(deckOf(TO_TEACH));
    expect(lookOf((await reopened('kept')).lessons[0])).toEqual(look);
    await bought.forget();
    expect(await reopened('kept')).toBeNull();
  });

  it.each([
    ['half taught', deckOf(TO_TEACH.slice(1))],
    ['set aside', { ...deckOf(TO_TEACH), chosen: false }],
  ])('is not played with while it is %s', async (name, deck) => {
    await tabOn(name).change(() => deck);
    expect(await reopened(name)).toBeNull();
  });

  it('is usable by its last lesson, in whatever order the cards come', () => {
    const anyOrder = fc.shuffledSubarray([...HEXAL_CARDS], { minLength: HEXAL_CARDS.length });
    const teachAll = (shuffled: Card[]) => {
      const cards: Card[] = [];
      for (const card of shuffled) if (!refusal(deckOf(cards), card)) cards.push(card);
      expect(cards).toHaveLength(MOST_TAUGHT);
      expect(isUsable(deckOf(cards))).toBe(true);
    };
    fc.assert(fc.property(anyOrder, teachAll), { seed: 1, numRuns: 15, examples: [[HEXAL_CARDS]] });
  });

  it('takes a change from each of two tabs, and the reader need not study it again', async () => {
    const [first, second] = [tabOn('tabs'), tabOn('tabs')];
    await first.change(() => deckOf(TO_TEACH));
    const { lessons } = first.state.get().deck;
    const check = { right: 1, unsure: 0, wrong: 0 };
    await Promise.all([
      first.edit((deck) => ({ ...deck, chosen: false })),
      second.edit((deck) => ({ ...deck, check })),
    ]);
    for (const tab of [first, second])
      await expect.poll(() => tab.state.get().deck).toMatchObject({ chosen: false, check });
    expect(first.state.get().deck.lessons).toBe(lessons);
  });

  it('comes back from the bin, and one taught meanwhile goes there in its place', async () => {
    const database = new DeckDatabase('swapped');
    const bought = new SavedHexalDeck(database);
    await bought.change(() => deckOf(TO_TEACH));
    await bought.forget();
    await bought.change(() => deckOf(TO_TEACH.slice(3)));
    await bought.putBack((await database.bin.toArray())[0].id);
    expect(bought.state.get().deck).toEqual(deckOf(TO_TEACH));
    expect(await database.bin.toArray()).toMatchObject([{ deck: deckOf(TO_TEACH.slice(3)) }]);
  });

  it('goes into play by itself only when its whole check was right', () => {
    const after = (...marks) => ({ deck: marks.reduce(withMark, taught(TO_TEACH)) });
    const seven = Array(7).fill('right');
    for (const state of [
      after(),
      after(...seven),
      after('wrong', ...seven),
      after(...seven, 'unsure'),
    ])
      expect([deckInUse(state), deckOnTrial(state)]).toEqual([null, state.deck]);
    const { deck } = after(...seven, 'right');
    expect(deckInUse({ deck })).toBe(deck);
    expect(deckInUse({ deck: withPictures(deck, deck.lessons.toReversed()) })).toBeNull();
  });

  it('loses its check when its lessons change', () => {
    const checked = { ...deckOf(TO_TEACH), check: { right: 8, unsure: 0, wrong: 0 } };
    expect(withPictures(checked, checked.lessons.slice(1)).check.right).toBe(0);
  });

  it('is refused when it comes from a newer version', () => {
    expect(() => parseTaughtDeck({ ...deckOf([]), version: 2 })).toThrow(/newer version/);
  });
});
