import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { botMatch, pieceAt, stillOf } from '../matches/sample-matches';

let opened = 0;
const freshStore = () => new MatchStore(new MatchDatabase(`store-${opened++}`));

test('a saved match comes back the same, and saving again makes no second one', async () => {
  const store = freshStore();
  const match = { ...botMatch(1), practice: true };
  await store.save(match);
  await store.save(match);
  expect(await store.load(match.id)).toEqual(match);
  expect(await store.database.matches.count()).toBe(1);
  expect(await store.load('another')).toBeNull();
});

test("a player's matches come newest first, however the name is typed", async () => {
  const store = freshStore();
  await store.save(botMatch(1, ['Zoë', 'Ada']));
  await store.save(botMatch(10, ['Kim', 'zoe\u0308 ']));
  await store.save(botMatch(3, ['Kim', 'Ada']));
  store.players.meet([{ name: 'ZOË' }]);
  expect((await store.matchesOf('zoë')).map(({ id }) => id)).toEqual(['bots-10', 'bots-1']);
});

test("dropping a match's video keeps its log, its stills and other matches' video", async () => {
  const store = freshStore();
  const [pieces, stills] = [[pieceAt(5)], [stillOf(1)]];
  for (const match of [botMatch(1), botMatch(10)]) {
    await store.save(match);
    await store.addPieces(match.id, pieces);
    await store.addStills(match.id, stills);
  }
  await store.dropVideo('bots-1');
  expect(await store.recording('bots-1')).toEqual({ match: botMatch(1), stills, pieces: [] });
  expect(await store.recording('bots-10')).toEqual({ match: botMatch(10), stills, pieces });
  expect(await store.database.matches.get('bots-1')).toMatchObject({
    videoBytes: 0,
    stillBytes: 3,
  });
});
