import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { MatchDatabase } from '@/lib/browser/storage/match-database';
import { MatchStore } from '@/lib/browser/storage/match-store';
import { MatchWriter } from '@/lib/browser/recording/match-writer';
import { botMatch, pieceAt, stillOf } from '../matches/sample-matches';

const match = botMatch(1);

/** A store that refuses every write for as long as `isFull` says so of the match's row. */
async function writing(name: string) {
  const store = new MatchStore(new MatchDatabase(name));
  const disk = { isFull: null };
  for (const method of ['save', 'addStills', 'addPieces']) {
    const write = store[method].bind(store);
    store[method] = async (...args) => {
      const row = await store.database.matches.get(match.id);
      if (disk.isFull?.(row)) throw new DOMException('', 'QuotaExceededError');
      return write(...args);
    };
  }
  const writer = new MatchWriter(store, match.id);
  let calls = 0;
  /** Makes one more call, and returns the state and how many entries, stills and pieces are kept. */
  const call = async () => {
    calls += 1;
    const log = match.games[0].log.slice(0, calls);
    writer.keepLog({ ...match, games: [{ log, observations: [] }] }, 0, true);
    writer.keepPiece(pieceAt(calls));
    writer.keepStill(stillOf(calls));
    await writer.settled();
    const { match: kept, stills, pieces } = await store.recording(match.id);
    return [writer.state.get().keeping, kept.games[0].log.length, stills.length, pieces.length];
  };
  return { disk, call };
}

test('as the disk fills, video goes first, then stills, and the log last', async () => {
  const { disk, call } = await writing('filling');
  expect(await call()).toEqual(['everything', 1, 1, 1]);
  disk.isFull = (row) => row.videoBytes > 0;
  expect(await call()).toEqual(['stills', 2, 2, 0]);
  disk.isFull = (row) => row.stillBytes > 0;
  expect(await call()).toEqual(['log', 3, 0, 0]);
  disk.isFull = () => true;
  expect(await call()).toEqual(['nothing', 3, 0, 0]);
  disk.isFull = () => false;
  expect(await call()).toEqual(['log', 5, 0, 0]);
});

test('a store that will not open is reported and throws nothing', async () => {
  const database = new MatchDatabase('closed');
  database.close();
  const writer = new MatchWriter(new MatchStore(database), match.id);
  writer.keepLog(match, 0, true);
  writer.keepStill(stillOf(1));
  await writer.settled();
  expect(writer.state.get()).toEqual({ keeping: 'nothing', cause: 'unavailable' });
});

test('a store that never answers is reported', async () => {
  vi.useFakeTimers();
  const writer = new MatchWriter({ save: () => new Promise(() => {}) }, match.id);
  writer.keepLog(match, 0, true);
  await vi.advanceTimersByTimeAsync(10_000);
  vi.useRealTimers();
  expect(writer.state.get()).toEqual({ keeping: 'nothing', cause: 'unavailable' });
});
