import { describe, expect, test } from 'vitest';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { report, stamped } from '@/lib/log';
import { corrected } from '@/lib/matches/match';
import { readMatch } from '@/lib/matches/read-match';
import { summaryOf } from '@/lib/matches/summary';
import { matchJson } from '@/lib/matches/write-match';
import { merged, playerIn } from '@/lib/players/changes';
import { paceOverTime, personalBests } from '@/lib/records/form';
import { playedGames } from '@/lib/records/games';
import { gamesCsv, playersCsv } from '@/lib/records/spreadsheet';
import { standings } from '@/lib/records/standings';
import { remarksAmong } from '@/lib/records/words';
import { scriptedTable } from '../browser/table-script';
import { matchOf } from '../../e2e/support/device';
import { marked, Night, won } from './night';

const A_WON = ['a 1-0-0', 'b 0-1-0'];
const players = ['Sam', 'Ada', '=1+1', 'Zoë "Z", 小明'].map((name) => playerIn({ name }));
const gamesIn = (...matches) => playedGames(matches.map(summaryOf), players);
const after = (match, ...corrections) => corrections.reduce((it, c) => corrected(it, 0, c), match);
/** Ada goes out. */
const real = matchOf('Sam', 'Ada');

describe('a result that was typed in', () => {
  test('counts once when its match is imported, in any version, and follows that match', () => {
    const night = new Night('round-robin', 'abc');
    const filmed = night.filmed('ba', { winner: 1 });
    night.type('ab');
    night.add(filmed);
    night.add({ ...filmed, id: `${filmed.id}-copy-2` });
    expect(night.table).toEqual(A_WON);
    night.correct(filmed, won(0));
    expect(night.table).toEqual(['b 1-0-0', 'a 0-1-0']);
    expect(remarksAmong(night.games[1])).toEqual(['counted as refereed instead: b won']);
    night.correct(filmed, marked('void'));
    expect(night.table).toEqual([]);
    night.matches.splice(1);
    expect(night.table).toEqual(A_WON);
  });

  test('is not a game that was listed already, a later one, or a forfeit', () => {
    const night = new Night('round-robin', 'abc');
    night.play('ab');
    night.correct(night.play('ab'), marked('void'));
    night.type('ab');
    night.play('ab');
    const filmed = night.filmed('ac');
    night.type('ac', { forfeit: true });
    night.add(filmed);
    expect(night.table).toEqual(['a 5-0-0', 'c 0-2-0', 'b 0-3-0']);
  });

  test('takes one game each, by its winner, and passes on being a friendly', () => {
    const night = new Night('round-robin', 'abc');
    const filmed = [night.filmed('ab'), night.filmed('ba')];
    night.correct(night.type('ab'), marked('friendly'));
    night.type('ba');
    night.type('ba');
    filmed.forEach((match) => night.add(match));
    expect(night.table).toEqual(['b 2-0-0', 'a 0-2-0']);
  });

  test('completes a match whose battery went flat', () => {
    const night = new Night('winner-stays', 'abc', { ...DEFAULT_RULES, winsNeeded: 2 });
    night.correct(night.play('ab'), { type: 'result', outcome: null }, 1);
    night.type('ab', { conceded: 1 });
    expect(night.table).toEqual(['a 2-1-0', 'b 1-2-0']);
    expect(standings(night.games, [{ who: 'a', name: 'a' }])[0].matchesWon).toBe(1);
  });
});

test('level players share a place, and a game against oneself is no win', () => {
  const night = new Night('round-robin', 'abcd');
  ['ab', 'cd'].forEach((pair) => night.play(pair));
  const people = [...'eabcd'].map((who) => ({ who, name: who }));
  expect(standings(night.games, people).map(({ place }) => place)).toEqual([1, 1, 3, 3, 5]);
  night.players = merged(night.players, 'd', 'c');
  expect(night.table).toEqual(A_WON);
});

describe('an overturned result', () => {
  const remarks = (...corrections) => remarksAmong(gamesIn(after(real, ...corrections))[0]);
  const { log } = real.games[0];
  const win = log.find(({ type }) => type === 'win');

  test('is marked with its note, however it was overturned', () => {
    expect(remarks(won(0, 'a card up her sleeve'))).toEqual([
      'overturned from “Ada won”: a card up her sleeve',
    ]);
    expect(remarks({ type: 'overrule', call: win.id, note: 'not out' })).toEqual([
      'overturned from “Ada won”: not out',
    ]);
  });

  test('is not marked when that was undone, or the players agree with it', () => {
    expect(remarks(won(0), { type: 'strike', call: log.at(-1).id + 1 })).toEqual([]);
    expect(remarks(won(1))).toEqual([]);
  });

  test('never was one while it awaited the players’ word, and did not count', () => {
    const asked = [...log.slice(0, log.indexOf(win)), { ...win, provisional: true }];
    const match = { ...real, games: [{ log: asked, observations: [] }] };
    const wins = (it) => standings(gamesIn(it), [{ who: 'ada' }])[0].won;
    expect([remarksAmong(gamesIn(match)[0]), wins(match)]).toEqual([['not confirmed'], 0]);
    expect(remarksAmong(gamesIn(after(match, won(0)))[0])).toEqual([]);
    expect(wins(after(match, { type: 'confirm' }))).toBe(1);
  });
});

test('a void game at the table leaves the match open, and the next deal is a game of its own', () => {
  const { keeper, deal, lay } = scriptedTable();
  deal();
  keeper.correct(marked('void'));
  deal();
  lay('6S', 0, 0);
  keeper.correct(won(0));
  expect(keeper.standing()).toMatchObject({ logs: { length: 2 }, score: { winner: 0 } });
  expect(keeper.correct(marked('void')).standing.score.winner).toBeNull();
});

test('a mark or a typed-in result makes a file of version 2, which reads back whole', () => {
  const voided = after(real, marked('void', 'misdeal'));
  const typed = new Night('round-robin', 'abc').type('ab');
  expect([real, voided, typed].map((it) => JSON.parse(matchJson(it)).version)).toEqual([1, 2, 2]);
  for (const match of [voided, typed, after(real, won(0, 'why'))])
    expect(readMatch(new TextEncoder().encode(matchJson(match)))).toEqual(match);
  expect(report(real.rules, [after(voided, won(0, 'why')).games[0].log])).toMatchObject({
    mark: { as: 'void', note: 'misdeal' },
    overturned: { note: 'why' },
  });
});

test('a best time comes only from a game that was seen whole and stands', () => {
  const bests = (match) => personalBests(gamesIn(match), 'ada');
  const { playingMs, cards, longestRuns } = summaryOf(real).games[0];
  expect(bests(real)).toMatchObject({
    pace: { value: (60_000 * cards[1]) / playingMs },
    quickestWinMs: { value: playingMs },
    longestRun: { value: longestRuns[1] },
    streak: { value: 1 },
  });
  const { log } = real.games[0];
  const lost = stamped(log, log[9].t, { kind: 'table', type: 'lost', cause: 'paused' });
  const paused = { ...real, games: [{ log: [...log, ...lost], observations: [] }] };
  expect(bests(paused)).toMatchObject({ pace: undefined, quickestWinMs: undefined });
  expect(Object.values(bests(after(real, marked('void')))).filter(Boolean)).toEqual([]);
});

test('a long record’s pace is drawn from groups of games', () => {
  const [game] = gamesIn(real);
  const { points, gamesEach } = paceOverTime(Array(130).fill(game), 'ada');
  expect([points.length, gamesEach]).toEqual([44, 3]);
  expect(points[43].pace).toBeCloseTo(paceOverTime([game], 'ada').points[0].pace);
});

test('a spreadsheet is UTF-8 with its mark, and names and notes stay text', () => {
  const match = after(matchOf('=1+1', 'Zoë "Z", 小明'), won(0, 'one\n@two'));
  const games = gamesIn(match, { ...matchOf(' -2', '\t+3'), startedAt: '2030-01-01T00:00:00Z' });
  const [headings, first, second, end] = gamesCsv(games).split('\r\n');
  expect([headings.slice(0, 17), end]).toEqual(['\ufeff"Started","Game"', '']);
  expect(first).toContain(
    `,1,"refereed","win","'=1+1","yes","overturned from “Zoë ""Z"", 小明 won”: one\n@two",`,
  );
  expect(second).toMatch(/,"'-2",\d+,[\d.]+,\d+,\d+,"'\+3",/);
  expect(playersCsv(games, [{ who: '=1+1', name: '=1+1' }])).toContain(
    `\r\n"'=1+1","Speed",1,1,1,0,0,1,`,
  );
});
