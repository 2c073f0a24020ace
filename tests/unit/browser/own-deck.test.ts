import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { describe, expect, it } from 'vitest';
import { OwnDeck } from '../../../lib/browser/own-deck';
import { END } from '../../../lib/vision/card-ends';

const look = new Float32Array(2 * END.width * END.height * 3).fill(0.5);

async function cardsIn(name: string) {
  const deck = new OwnDeck(name);
  await deck.load();
  return deck.state.get().cards;
}

describe('OwnDeck', () => {
  it('keeps what it is taught until it is told to forget', async () => {
    const deck = new OwnDeck('kept');
    await deck.teach([{ card: '7H', look }]);
    expect(await cardsIn('kept')).toEqual(['7H']);
    await deck.forget();
    expect(await cardsIn('kept')).toEqual([]);
  });

  it('never writes over a deck from a newer version', async () => {
    const database = new Dexie('newer');
    database.version(1).stores({ decks: 'game' });
    const row = { game: 'speed', deck: { version: 99 } };
    await database.table('decks').put(row);

    const deck = new OwnDeck('newer');
    await deck.teach([{ card: '7H', look }]);
    expect(deck.state.get()).toMatchObject({ cards: ['7H'], kept: false });
    expect(await database.table('decks').toArray()).toEqual([row]);
  });
});
