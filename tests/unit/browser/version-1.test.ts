import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { expect, test } from 'vitest';
import { BoughtDeck, deckInUse } from '@/lib/browser/bought-deck';
import { DeckDatabase } from '@/lib/browser/deck-database';
import { OwnDeck } from '@/lib/browser/own-deck';
import { PROGRESS_KEY, ProgressStore } from '@/lib/browser/progress-store';
import { parseSettings } from '@/lib/browser/settings';
import { released, releasedDeck, releasedText } from '../../support/released';

test('version 1 settings open whole', () => {
  expect(parseSettings(releasedText('settings.json'))).toMatchObject(released('settings.json'));
});

test('version 1 progress opens whole, for both learners', () => {
  const items = new Map([[PROGRESS_KEY, releasedText('progress.json')]]);
  const store = new ProgressStore(() => ({ getItem: (key) => items.get(key) }));
  expect(store.state.get()).toEqual({ ...released('progress.json'), trouble: null });
});

test('the version 1 database of decks opens whole, for both games', async () => {
  const database = new Dexie('released');
  database.version(1).stores({ decks: 'game' });
  for (const game of ['speed', 'hexal'] as const)
    await database.table('decks').put({ game, deck: releasedDeck(game) });
  database.close();

  const upgraded = new DeckDatabase('released');
  const [own, bought] = [new OwnDeck(upgraded), new BoughtDeck(upgraded)];
  await Promise.all([own.load(), bought.load()]);
  expect(own.state.get().deck).toEqual(releasedDeck('speed'));
  expect(deckInUse(bought.state.get())).toEqual(releasedDeck('hexal'));
});
