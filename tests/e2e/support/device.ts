import type { BrowserContext, Page } from '@playwright/test';
import { namesOf, type Match } from '../../../lib/matches/match';
import { playerKey } from '../../../lib/players/players';
import { summaryOf } from '../../../lib/matches/summary';
import { released, releasedText } from '../../support/released';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const [DATABASE] = released('database.json');
const recordsOf = (name: string) =>
  DATABASE.stores.find((store) => store.name === name).records.map(({ value }) => value);

/** Sam v Alex, left unfinished with a foul taken back and one seat corrected. */
export const [UNFINISHED] = recordsOf('matches');

/** The released match of Speed, uncorrected and with other players. The second wins it. */
export function matchOf(...names: string[]): Match {
  const { format, version, ...match } = released('match.json');
  const log = match.games[0].log.filter(({ kind }) => kind !== 'correction');
  const seats = names.map((name) => ({ name }));
  return { ...match, id: names.join('-'), seats, games: [{ log, observations: [] }] };
}

export interface Holdings {
  matches?: Match[];
  unfinished?: boolean;
  /** The released decks, progress and settings. */
  extras?: boolean;
}

/** A browser's storage as the first release left it, with no pictures. */
export function deviceWith(origin: string, { matches = [], unfinished, extras }: Holdings) {
  const rows = {
    matches: matches.map((match) => ({
      ...summaryOf(match),
      ...{ players: namesOf(match).map(playerKey), stillBytes: 0, videoBytes: 0 },
    })),
    games: matches.flatMap(({ id, games }) =>
      games.map((played, game) => ({ ...played, match: id, game })),
    ),
  };
  const stores = DATABASE.stores.map((store) => {
    const values = rows[store.name] ?? [];
    const more = unfinished && store.name in rows ? recordsOf(store.name) : [];
    return { ...store, records: [...values, ...more].map((value) => ({ value })) };
  });
  const localStorage = (extras ? ['settings', 'progress'] : []).map((name) => ({
    name: `speed-referee.${name}`,
    value: releasedText(`${name}.json`),
  }));
  const indexedDB = [{ ...DATABASE, stores }, ...(extras ? released('decks-database.json') : [])];
  return { cookies: [], origins: [{ origin, localStorage, indexedDB }] };
}

/** A blank camera and a reader that never loads, for tests of the table's controls. */
export async function idleTable(context: BrowserContext) {
  await context.addInitScript(() => {
    window.Worker = class extends EventTarget {
      postMessage() {}
      terminate() {}
    };
    navigator.mediaDevices.getUserMedia = async () => {
      const canvas = document.createElement('canvas');
      const pen = canvas.getContext('2d')!;
      setInterval(() => pen.fillRect(0, 0, canvas.width, canvas.height), 200);
      return canvas.captureStream();
    };
  });
}

/** What the browser holds, read without the app's help. */
export const storedOn = (page: Page) =>
  page.evaluate(async () => {
    const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
    const database = await done(indexedDB.open('speed-referee-matches'));
    const reading = database.transaction(['matches', 'games']);
    const [rows, games] = await Promise.all(
      ['matches', 'games'].map((name) => done(reading.objectStore(name).getAll())),
    );
    database.close();
    const json = (name: string) => JSON.parse(localStorage[`speed-referee.${name}`] ?? '{}');
    const corrections = (id: string): string[] =>
      games
        .flatMap(({ match, log }) => (match === id ? log : []))
        .flatMap(({ kind, type }) => (kind === 'correction' ? type : []));
    const matches = rows.map(({ id, deletedAt }) => [
      id,
      { binned: !!deletedAt, corrections: corrections(id) },
    ]);
    const learners = (json('progress').learners ?? []).map(({ name, lessons, slips }) => [
      name,
      { stars: Object.keys(lessons).sort(), slips: slips.length },
    ]);
    return {
      matches: Object.fromEntries(matches),
      learners: Object.fromEntries(learners),
      players: (json('players').players ?? []).map(({ name }) => name).sort(),
      settings: json('settings'),
    };
  });
