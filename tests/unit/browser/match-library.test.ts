import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { dueBy } from '@/lib/browser/storage/bin';
import { MatchLibrary } from '@/lib/browser/storage/match-library';
import type { MatchStore } from '@/lib/browser/storage/match-store';
import { bare } from '@/lib/matches/media';
import { playedGames } from '@/lib/records/games';
import { headToHead } from '@/lib/records/standings';
import { correctionEntry } from '@/lib/log';
import { device } from './device';
import { botMatch, pieceAt, stillOf } from '../matches/sample-matches';

let store: MatchStore;
let library: MatchLibrary;
let idOf;
beforeEach(() => void ({ store, library, idOf } = device()));

const match = botMatch(1);
const recording = { match, stills: [stillOf(1)], pieces: [pieceAt(5)] };
const added = async (...recordings) =>
  (await library.add(recordings)).additions.map(({ as }) => as);
const listed = async () => (await library.latest(10)).map(({ id }) => id);
function corrected(card) {
  const [{ log }] = match.games;
  const entry = correctionEntry(match.rules, log, { type: 'card', call: 3, card });
  return { ...match, games: [{ log: [...log, entry], observations: [] }] };
}

test('importing twice makes no duplicate', async () => {
  expect(await added(recording)).toEqual(['new']);
  const row = await store.database.matches.get(match.id);
  expect(await added(recording)).toEqual(['known']);
  expect(await store.database.matches.toArray()).toEqual([row]);
  expect(await store.recording(match.id)).toMatchObject(recording);
});

test('copies of a match add up, and an older one takes nothing away', async () => {
  expect(await added(bare(match), bare(corrected('2C')), recording, bare(match))).toEqual([
    'new',
    'updated',
    'updated',
    'known',
  ]);
  expect(await store.recording(match.id)).toMatchObject({ ...recording, match: corrected('2C') });
});

test('a copy that was corrected in another way is kept beside it, once', async () => {
  const [ours, theirs] = [bare(corrected('2C')), bare(corrected('3C'))];
  expect(await added(ours, theirs, theirs)).toEqual(['new', 'copy', 'known']);
  expect(await store.load(match.id)).toMatchObject(ours.match);
  expect(await library.count()).toBe(2);
});

test('two devices that correct one match differently end with two versions, counted once', async () => {
  const other = device().store;
  const [ours, theirs] = [bare(corrected('2C')), bare(corrected('3C'))];
  await added(ours);
  const { additions } = await new MatchLibrary(other).add([theirs, ours]);
  const backup = await Promise.all(additions.map(({ id }) => other.recording(id)));

  expect(await added(...backup)).toEqual(['copy', 'known']);
  expect(await added(...backup)).toEqual(['known', 'known']);
  const rows = await library.latest(10);
  expect(rows).toHaveLength(2);
  const won = rows.map((row) => ({ ...row, games: [{ outcome: { type: 'win', seat: 0 } }] }));
  expect(headToHead(playedGames(won, store.players.get()), idOf('Sam'))).toEqual([
    { who: idOf('Ada'), name: 'Ada', won: 1, lost: 0, drawn: 0 },
  ]);
  expect(await store.matchesOf(idOf('Sam'))).toMatchObject([ours.match]);
});

test('an import that corrects a stored match gives it as it was and as it is', async () => {
  await added(bare(match));
  const { additions } = await library.add([bare(corrected('2C'))]);
  expect(additions[0].changed).toMatchObject({ before: match, after: corrected('2C') });
});

test('an import that fails halfway leaves the library unchanged', async () => {
  vi.spyOn(store, 'addPieces').mockRejectedValue(new Error('broken'));
  await expect(added(bare(botMatch(2)), recording)).rejects.toThrow('broken');
  expect([await library.count(), store.players.get()]).toEqual([0, []]);
});

test('an import with no room for the video keeps the rest and says so', async () => {
  vi.spyOn(store, 'addPieces').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  expect((await library.add([recording])).without).toBe('video');
  expect(await store.recording(match.id)).toMatchObject({ ...recording, pieces: [] });
});

test('a deletion can be undone for 30 days', async () => {
  await added(recording, bare(botMatch(2)));
  await library.remove(match.id);
  expect([await listed(), await library.count()]).toEqual([['bots-2'], 1]);
  await library.purge(dueBy(Date.now() + 29 * 86_400_000));
  expect(await library.binned()).toMatchObject([{ id: match.id }]);
  await library.undoRemove(match.id);
  expect(await listed()).toEqual(['bots-2', 'bots-1']);
  expect(await store.recording(match.id)).toMatchObject(recording);

  await library.remove(match.id);
  await library.purge(dueBy(Date.now() + 30 * 86_400_000));
  const counts = await Promise.all(store.database.tables.map((table) => table.count()));
  expect(counts).toEqual([1, 1, 0, 0]);
});

test('search finds part of a name, with or without its accents', async () => {
  await added(...[botMatch(1, ['Zoë', 'Sam']), botMatch(2, ['Samira', '小明'])].map(bare));
  const search = async (text) => {
    const { rows, player } = await library.search(text);
    return [player, ...rows.map(({ id }) => id)];
  };
  expect(await search('ZOE')).toEqual([idOf('Zoë'), 'bots-1']);
  expect(await search('明')).toEqual([idOf('小明'), 'bots-2']);
  expect(await search('sa')).toEqual([null, 'bots-2', 'bots-1']);
  expect(await search('sam')).toEqual([idOf('Sam'), 'bots-2', 'bots-1']);
  for (const title of ['Zoë v Sam', 'sam v zoe', 'Zoë v', '\u2068Zoë\u2069, Sam'])
    expect(await search(title)).toEqual([null, 'bots-1']);
  expect(await search('nobody')).toEqual([null]);
});

test('a large library is backed up in parts that hold every match', async () => {
  await added(...[1, 2, 3].map((seed) => bare(botMatch(seed))));
  await store.database.matches.toCollection().modify({ videoBytes: 90 << 20 });
  expect(await library.backupParts()).toEqual([['bots-3', 'bots-2'], ['bots-1']]);
});
