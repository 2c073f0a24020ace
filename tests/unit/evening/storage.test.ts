import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { openAsBlob } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { AfterVoice } from '@/lib/browser/audio/after-voice';
import { packExtras, readExtras } from '@/lib/browser/storage/backup-extras';
import { eveningGames, tellApart, typeIn } from '@/lib/browser/storage/evening-games';
import { now } from '@/lib/browser/storage/evening-store';
import { Signal } from '@/lib/browser/store';
import { withTurn } from '@/lib/evening/evening';
import { readArchive } from '@/lib/matches/archive';
import { bare } from '@/lib/matches/media';
import { summaryOf } from '@/lib/matches/summary';
import { seatFor } from '@/lib/players/players';
import { counts } from '@/lib/records/games';
import { remarksAmong } from '@/lib/records/words';
import { released } from '../../support/released';
import { device } from '../browser/device';
import { botMatch } from '../matches/sample-matches';

const ago = (minutes) => new Date(Date.now() - 60_000 * minutes).toISOString();

function begun() {
  const here = device();
  const seats = ['Sam', 'Ada', 'Kim'].map((name) => seatFor(here.players.add(name)));
  const moves = seats.map((seat) => ({ type: 'join', seat, at: ago(60) }));
  const evening = { id: 'e', game: 'speed', order: 'round-robin', startedAt: ago(60), moves };
  here.evenings.begin({ ...evening, turns: [] });
  return { ...here, seats, evening: here.evenings.get()[0] };
}

test('a typed-in result gives way to its imported match, unless it was another game', async () => {
  const here = begun();
  const { evening, store, library, seats } = here;
  const filmed = { ...botMatch(1), startedAt: ago(5) };
  const winner = summaryOf(filmed).games[0].outcome.seat;
  const result = { seats: seats.slice(0, 2), rules: filmed.rules, winner, conceded: 0 };
  await typeIn(evening, { ...result, forfeit: false, isTurn: true }, here);
  await library.add([bare(filmed), bare(filmed)]);
  const games = await eveningGames(evening, store);
  expect(games.map(counts)).toEqual([true, false]);
  expect(here.evenings.get()[0].turns).toEqual([games[1].match.id]);

  await tellApart(games[1], store);
  expect((await eveningGames(evening, store)).map(counts)).toEqual([true, true]);
  await library.remove(filmed.id);
  expect(await eveningGames(evening, store)).toHaveLength(1);
});

test('two tabs keep each other’s changes, and a restore adds only what is new', async () => {
  const here = begun();
  const other = here.reopened();
  other.evenings.begin({ ...here.evening, id: 'second', startedAt: now() });
  other.evenings.change('e', (evening) => withTurn(evening, 'one'));
  here.evenings.change('e', (evening) => withTurn(evening, 'two'));
  expect(here.evenings.get()).toMatchObject([{ id: 'e', turns: ['one', 'two'] }]);

  const fresh = device();
  const restore = async () =>
    readExtras((await packExtras(here)).files, fresh)
      .at(-1)
      .restore();
  expect([await restore(), await restore()]).toEqual(['added', 'known']);
  const leaves = { type: 'leave', seat: here.seats[0], at: now() };
  here.evenings.change('e', (it) => ({ ...it, moves: [...it.moves, leaves], endedAt: now() }));
  expect(await restore()).toBe('added');
  expect(fresh.reopened().evenings.get()).toEqual(here.evenings.get());
});

test('a version 2 backup restores its evening, with every kind of result', async () => {
  const here = device();
  const zip = await openAsBlob('tests/fixtures/version-2/evening-backup.zip');
  const { recordings, extras } = await readArchive(zip);
  for (const { restore } of readExtras(extras, here)) await restore();
  await here.library.add(recordings);
  const games = await eveningGames(here.evenings.get()[0], here.store);
  expect(games.map((game) => [game.names.join(), counts(game), ...remarksAmong(game)])).toEqual([
    ['Sam,Ada', true, 'overturned from “Ada won”: one card was left'],
    ['Sam,Kim', false, 'void: a misdeal'],
    ['Ada,Kim', false, 'friendly'],
    ['Kim,Sam', true],
  ]);
});

test('a version 1 database gains the figures that the records need, and loses nothing', async () => {
  const [{ stores }] = released('database.json');
  const rowsOf = (table) => stores.find(({ name }) => name === table).records.map((it) => it.value);
  const old = new Dexie('first');
  old.version(1).stores({
    matches: 'id, startedAt, *players, openAt, deletedAt',
    games: '[match+game]',
    stills: '[match+game+call]',
    pieces: '[match+from]',
  });
  for (const table of ['matches', 'games']) await old.table(table).bulkPut(rowsOf(table));
  old.close();

  const { store } = device(new Map(), 'first');
  const [row] = await store.database.matches.toArray();
  expect(row).toMatchObject(rowsOf('matches')[0]);
  expect(row.games).toEqual(summaryOf(await store.load(row.id)).games);
  expect(row.games[0].fouls).toEqual([1, 0]);
});

test('who is next waits for the result to be said, and only the latest is said', () => {
  vi.useFakeTimers();
  const [cues, said] = [new Signal(), []];
  const after = new AfterVoice({ cues });
  cues.emit({ words: 'Sam wins!' });
  after.hold(() => said.push('stale'));
  vi.advanceTimersByTime(1000);
  cues.emit({ words: 'Ada wins!' });
  after.hold(() => said.push('next'));
  vi.advanceTimersByTime(1000);
  expect(said).toEqual([]);
  vi.advanceTimersByTime(1000);
  expect(said).toEqual(['next']);
  vi.useRealTimers();
});
