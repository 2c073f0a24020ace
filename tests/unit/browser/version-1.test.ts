import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { openAsBlob } from 'node:fs';
import { expect, test } from 'vitest';
import { SavedHexalDeck, deckInUse } from '@/lib/browser/storage/taught-hexal';
import { DeckDatabase } from '@/lib/browser/storage/deck-database';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { SavedStandardDeck } from '@/lib/browser/storage/taught-standard';
import { readArchive } from '@/lib/matches/archive';
import { namesOf } from '@/lib/matches/match';
import { occupied, rulesBetween } from '@/lib/players/chairs';
import { listed } from '@/lib/players/players';
import { released, releasedDeck, releasedPath } from '../../support/released';
import { device, releasedItems } from './device';

test('version 1 settings open whole, with the coach and the handicap given to their players', () => {
  const first = device(releasedItems());
  first.settings.update({ speech: true });
  for (const { settings, players } of [device(releasedItems()), first.reopened()]) {
    const { chairs, hexalChairs, ...rest } = settings.get();
    const [seated, round] = [chairs, hexalChairs].map((all) => occupied(all, players.get()));
    expect({
      ...rest,
      names: seated.map(({ name }) => name),
      hexalNames: round.map(({ name }) => name),
      coached: seated.map(({ coached }) => coached),
      rules: rulesBetween(rest.rules, seated),
    }).toEqual(released('settings.json'));
    expect(listed(players.get()).map(({ name }) => name)).toEqual([
      'Ada',
      'Alex',
      'Kim',
      'Sam',
      'Zoë',
    ]);
  }
});

test('version 1 progress opens whole, for both learners', () => {
  const { progress, idOf } = device(releasedItems());
  expect(progress.learner.name).toBe('Zoë');
  for (const learner of released('progress.json').learners) {
    progress.choose(idOf(learner.name));
    expect(progress.learner).toMatchObject(learner);
  }
});

test('the players of version 1 matches are listed with their matches, but for bots', async () => {
  const { store, library, players, idOf } = device(new Map(), 'released matches');
  const [row] = released('database.json')[0].stores.find(({ name }) => name === 'matches').records;
  const seats = [{ name: 'sam ' }, { name: 'Snail (bot)' }];
  const practice = {
    ...row.value,
    id: 'p',
    startedAt: '2020',
    practice: true,
    seats,
    players: ['sam', 'snail (bot)'],
  };
  const old = new MatchDatabase('released matches');
  await old.matches.bulkPut([row.value, practice]);

  expect((await library.latest(9)).map(namesOf)).toEqual([
    ['Sam', 'Alex'],
    ['Sam', 'Snail (bot)'],
  ]);
  expect(listed(players.get()).map(({ name }) => name)).toEqual(['Alex', 'Sam']);
  expect(await store.rowsOfPlayer(idOf('Sam'))).toHaveLength(2);
});

test('a version 1 backup restores, each match to the players of its names', async () => {
  const { library, store, idOf } = device(releasedItems());
  const { recordings } = await readArchive(await openAsBlob(releasedPath('backup.zip')));
  await library.add(recordings);
  for (const { match } of recordings) {
    expect(await store.load(match.id)).toMatchObject(match);
    for (const { name } of match.seats.filter(({ name }) => name))
      expect((await store.rowsOfPlayer(idOf(name))).map(({ id }) => id)).toContain(match.id);
  }
});

test('the version 1 database of decks opens whole, for both games', async () => {
  const database = new Dexie('released');
  database.version(1).stores({ decks: 'game' });
  for (const game of ['speed', 'hexal'] as const)
    await database.table('decks').put({ game, deck: releasedDeck(game) });
  database.close();

  const upgraded = new DeckDatabase('released');
  const [own, bought] = [new SavedStandardDeck(upgraded), new SavedHexalDeck(upgraded)];
  await Promise.all([own.load(), bought.load()]);
  expect(own.state.get().deck).toEqual(releasedDeck('speed'));
  expect(deckInUse(bought.state.get())).toEqual(releasedDeck('hexal'));
});
