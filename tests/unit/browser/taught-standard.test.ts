import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { describe, expect, it } from 'vitest';
import { dueBy } from '../../../lib/browser/storage/bin';
import { DeckDatabase } from '../../../lib/browser/storage/deck-database';
import { cardsIn, SavedStandardDeck } from '../../../lib/browser/storage/taught-standard';
import { END } from '../../../lib/vision/image/card-ends';

const look = new Float32Array(2 * END.width * END.height * 3).fill(0.5);

const tabOn = (name: string) => new SavedStandardDeck(new DeckDatabase(name));
const shownBy = (deck: SavedStandardDeck) => cardsIn(deck.state.get().deck);

async function storedIn(name: string) {
  const deck = tabOn(name);
  await deck.load();
  return shownBy(deck);
}

describe('SavedStandardDeck', () => {
  it('keeps what it is taught until it is told to forget', async () => {
    const deck = tabOn('kept');
    await deck.teach([{ card: '7H', look }]);
    expect(await storedIn('kept')).toEqual(['7H']);
    await deck.forget();
    expect(await storedIn('kept')).toEqual([]);
  });

  it('keeps the cards taught in each of two tabs, and both tabs follow', async () => {
    const [first, second] = [tabOn('tabs'), tabOn('tabs')];
    await Promise.all([first.load(), second.load()]);
    await Promise.all([
      first.teach([{ card: '7H', look }]),
      second.teach([{ card: '2C', look: look.map(() => 1) }]),
    ]);
    for (const tab of [first, second])
      await expect.poll(() => shownBy(tab).sort()).toEqual(['2C', '7H']);
  });

  it('lies in the bin for 30 days once it is forgotten', async () => {
    const database = new DeckDatabase('binned');
    const deck = new SavedStandardDeck(database);
    const forgetFor = async (days: number) => {
      await deck.forget();
      await database.purge(dueBy(Date.now() + days * 86_400_000));
      for (const { id } of await database.bin.toArray()) await deck.putBack(id);
      return shownBy(deck);
    };
    await deck.teach([{ card: '7H', look }]);
    expect(await forgetFor(29)).toEqual(['7H']);
    expect(await forgetFor(30)).toEqual([]);
  });

  it('never writes over a deck from a newer version', async () => {
    const database = new Dexie('newer');
    database.version(1).stores({ decks: 'game' });
    const row = { game: 'speed', deck: { version: 99 } };
    await database.table('decks').put(row);

    const deck = tabOn('newer');
    await deck.teach([{ card: '7H', look }]);
    expect([shownBy(deck), deck.state.get().kept]).toEqual([['7H'], false]);
    expect(await database.table('decks').toArray()).toEqual([row]);
  });
});
