import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchRecorder } from '@/lib/browser/recording/match-recorder';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { leaveUnfinished, resume, unfinishedMatch } from '@/lib/browser/session/resuming';
import { corrected } from '@/lib/matches/match';
import { botMatch } from '../matches/sample-matches';

let store: MatchStore;
beforeEach(({ task }) => void (store = new MatchStore(new MatchDatabase(task.id))));

/** Records a match that begins after all before it, and leaves the page. */
async function play(seed: number, { entries = Infinity, atTable = true }) {
  const { games, ...header } = botMatch(seed);
  const startedAt = new Date(Date.now() + (seed - 1) * 60_000).toISOString();
  const recorder = new MatchRecorder(store, { ...header, startedAt, games: [] }, atTable);
  recorder.write([games[0].log.slice(0, entries)]);
  await recorder.close(false);
  return header.id;
}

test('an unfinished match is offered after a video, but not after another at the table', async () => {
  const id = await play(1, { entries: 6 });
  await play(2, { atTable: false });
  expect(await unfinishedMatch(store)).toMatchObject({ id });
  await play(3, {});
  expect(await unfinishedMatch(store)).toBeNull();
});

test('resuming reads the match afresh', async () => {
  const id = await play(1, { entries: 6 });
  const correct = (match) => corrected(match, 0, { type: 'card', call: 3, card: '2C' });
  const changed = await store.change(id, correct);
  expect((await resume(id, store)).match).toEqual(changed);
});

test('leaving a match closes that one alone', async () => {
  const [first, second] = [await play(1, { entries: 6 }), await play(2, { entries: 6 })];
  await leaveUnfinished(first, store);
  expect(await resume(first, store)).toBeNull();
  expect(await unfinishedMatch(store)).toMatchObject({ id: second });
});
