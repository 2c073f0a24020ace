import { expect, test } from 'vitest';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { DEFAULT_RULES, legalPlays, topsOf } from '@/lib/games/speed';
import { falseStalls, falseStallWords } from '@/lib/games/speed/false-stalls';
import {
  certainEvidence,
  correctionEntry,
  dealEvent,
  foldLog,
  logOfSteps,
  termsOf,
} from '@/lib/log';
import { judgeCard } from '@/lib/log/judge';
import { median, playerFigures, playingMs, race } from '@/lib/matches/statistics';
import { gameSummary } from '@/lib/matches/summary';
import { paceOverTime } from '@/lib/records/form';
import { playedGames } from '@/lib/records/games';
import { headToHead } from '@/lib/records/standings';
import { Timeline } from '@/lib/matches/timeline';
import { firstSaid, verdictOf } from '@/lib/matches/verdict';
import { playerIn } from '@/lib/players/changes';
import { botMatch } from './sample-matches';

const rules = DEFAULT_RULES;
const names = ['Sam', 'Ada'];

/** Each card is `[touchedAt, pile, card, seat]`, with no seat for a flip, and is called 200 ms on. */
function logOf(...cards) {
  const log = [{ id: 0, t: 0, ...dealEvent(rules) }];
  for (const [touchedAt, pile, card, seat = null] of cards) {
    const laid = { card, touchedAt, evidence: certainEvidence(seat, 2) };
    const judgement = judgeCard(laid, foldLog(rules, log).piles[pile], rules);
    const stamp = { id: log.length, t: touchedAt + 200 };
    log.push({ ...stamp, kind: 'call', pile, seat, alternatives: [], ...laid, ...judgement });
  }
  return log;
}

const log = logOf(
  [5000, 0, '5H'],
  [5000, 1, 'QS'],
  [6000, 0, '4D', 0],
  [6500, 0, '5C', 0],
  [7000, 1, 'KD', 1],
  [12_000, 0, '7D'],
  [12_100, 1, '2S'],
  [13_000, 0, '6C', 0],
  [13_400, 1, '9H', 1],
);
const sheet = foldLog(rules, log);

test('cards, runs, reactions and fouls are counted for each player', () => {
  expect(playerFigures(sheet, log)).toEqual([
    { cards: 3, fouls: 0, longestRun: 2, reactionsMs: [1000, 1000] },
    { cards: 2, fouls: 1, longestRun: 1, reactionsMs: [2000] },
  ]);
  expect(race(sheet, [20, 20]).at(-1)).toEqual({ t: 13_400, cardsLeft: [17, 18] });
  expect([median([]), median([3, 1, 2]), median([4, 1])]).toEqual([null, 2, 2.5]);
});

test('a pause is no playing time', () => {
  const pause = [
    { id: 20, t: 8000, kind: 'table', type: 'lost', cause: 'paused' },
    { id: 21, t: 11_000, kind: 'table', type: 'found' },
  ];
  expect(playingMs(sheet, log)).toBe(8400);
  expect(playingMs(sheet, [...log, ...pause])).toBe(5400);
});

test('a first card after a flip that fitted an old top shows a false stall', () => {
  expect(falseStalls(sheet, [], rules).map((stall) => falseStallWords(stall, names))).toEqual([
    'At the first flip Sam seems to have held the 6♣, which fitted the 5♣.',
  ]);
  expect(falseStalls(sheet, [{ type: 'drew', t: 12_500, seat: 0 }], rules)).toEqual([]);
});

test('bots, who flip only when truly stuck, are never suspected', () => {
  let flips = 0;
  for (let seed = 0; seed < 30; seed++) {
    const steps = botGame(seed, rules, [BOT_STYLES.brisk, BOT_STYLES.casual]);
    for (const { action, before } of steps.slice(1)) {
      if (action.type !== 'flip') continue;
      expect(legalPlays(before.hands.flat(), topsOf(before), rules)).toEqual([]);
      flips += 1;
    }
    expect(falseStalls(foldLog(rules, logOfSteps(steps)), [], rules)).toEqual([]);
  }
  expect(flips).toBeGreaterThan(50);
});

test('the drawn table shows a card from its touch, and the clock starts before the first', () => {
  const timeline = new Timeline(rules, log);
  expect(timeline.sheetAt(5999).tops).toEqual(['5H', 'QS']);
  expect(timeline.sheetAt(6000).tops).toEqual(['4D', 'QS']);
  expect(timeline.stopAt(6699).line.call.card).toBe('4D');
  expect([timeline.clock(2000), timeline.clock(66_370, 2)]).toEqual(['0:00', '1:04.37']);
});

test('a verdict names the rule, its basis and the margin of a race', () => {
  const raceBy = (ms) => {
    const raced = logOf([0, 0, '5H'], [0, 1, 'QS'], [1000, 0, '6D', 0], [1000 + ms, 0, '4C', 1]);
    return verdictOf(foldLog(rules, raced).lines.at(-1));
  };
  expect(raceBy(240)).toEqual({
    rule: expect.stringContaining('got there first'),
    basis: 'Seen by the camera',
    race: 'A race: the card beneath was first by 240 ms.',
  });
  expect(raceBy(33).race).toContain('too close');
});

test('a practice game’s verdict speaks of no camera', () => {
  expect(verdictOf(sheet.lines.at(-1), true).basis).toBe('Played on the screen');
});

test('a corrected call keeps what was first said', () => {
  const entry = correctionEntry(rules, log, { type: 'card', call: 9, card: '3H' });
  const { lines } = foldLog(rules, [...log, entry]);
  expect(lines.map((line) => firstSaid(line, names, termsOf(rules))).filter(Boolean)).toEqual([
    'Foul. Ada: 9♥ on 2♠',
  ]);
  expect(verdictOf(lines.at(-1)).basis).toBe("On the players' word");
});

test('a record counts games from either seat, and leaves practice out', () => {
  const played = (names, seat, day, practice = false) => ({
    ...botMatch(day, names),
    practice,
    games: [
      {
        ...gameSummary(rules, log),
        outcome: seat === null ? { type: 'draw' } : { type: 'win', seat },
      },
    ],
  });
  const matches = [
    played(['ada', 'Sam'], 1, 4),
    played(['Sam', 'Ada'], 0, 1),
    played(['Sam', 'Ada'], null, 2),
    played(['Sam', 'Kim'], 1, 3),
    played(['Sam', 'Bot'], 0, 5, true),
  ];
  const players = ['Sam', 'Ada', 'Kim'].map((name) => playerIn({ name }));
  const games = playedGames(matches, players);
  expect(headToHead(games, 'sam')).toEqual([
    { who: 'ada', name: 'Ada', won: 2, lost: 0, drawn: 1 },
    { who: 'kim', name: 'Kim', won: 0, lost: 1, drawn: 0 },
  ]);
  expect(paceOverTime(games, 'ada').points.map(({ pace }) => Math.round(pace))).toEqual([
    14, 14, 21,
  ]);
});
