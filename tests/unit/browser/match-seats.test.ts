import { beforeEach, expect, test } from 'vitest';
import {
  chosenRules,
  giveHandicap,
  giveHelp,
  giveRung,
  seatPlayer,
  swapChairs,
} from '@/lib/browser/session/chosen-table';
import { MatchSeats } from '@/lib/browser/session/match-seats';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
import { LEVEL } from '@/lib/games/rung';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { EMPTY_CHAIR } from '@/lib/players/chairs';
import { seatFor } from '@/lib/players/players';
import { Session } from '@/lib/session/session';
import { scriptedTable } from './table-script';

const rules = { ...DEFAULT_RULES, winsNeeded: 2 };
const sit = (place, name) => seatPlayer(rules, place, seatFor(playerStore.add(name)));

beforeEach(() => {
  playerStore.change(() => []);
  settings.update({ rules, chairs: [EMPTY_CHAIR, EMPTY_CHAIR] });
});

test.each([[['Sam', 'Alex']], [[]]])('the coach and a handicap change ends with %j', (names) => {
  names.forEach((name, place) => sit(place, name));
  giveHelp(rules, (place) => ({ coached: place === 0 }));
  giveHandicap(rules, -5);
  const coached = () => new MatchSeats().at(new Session(chosenRules).standing()).coached;
  expect([coached(), chosenRules().handicap]).toEqual([[true, false], -5]);
  swapChairs(rules);
  expect([coached(), chosenRules().handicap]).toEqual([[false, true], 5]);
  sit(1, 'Kim');
  expect([coached(), chosenRules().handicap]).toEqual([[false, false], 0]);
});

test.each([[['Mia', 'Dad']], [[]]])('a rung follows %j, and stays off the adult', (names) => {
  names.forEach((name, place) => sit(place, name));
  const { seats } = new MatchSeats().at(new Session(chosenRules).standing());
  giveRung({ rules, seats }, 0, { ...LEVEL, waitSeconds: 3 });
  expect(chosenRules()).toStrictEqual({ ...rules, waitSeconds: -3 });
  swapChairs(rules);
  expect(chosenRules()).toStrictEqual({ ...rules, waitSeconds: 3 });
  giveRung({ rules, seats, endsChanged: true }, 0, { ...LEVEL, turnSeconds: 10 });
  expect(chosenRules()).toStrictEqual({ ...rules, turnSeconds: 10 });
  sit(1, 'Mum');
  expect([chosenRules(), settings.get().rules]).toStrictEqual([rules, rules]);
});

test('a step is given to the two who played, although others have the chairs', () => {
  ['Mia', 'Dad'].forEach((name, place) => sit(place, name));
  const { seats } = new MatchSeats().at(new Session(chosenRules).standing());
  sit(0, 'Mum');
  giveRung({ rules, seats }, 0, { ...LEVEL, handicap: 6 });
  expect(chosenRules().handicap).toBe(0);
  seatPlayer(rules, 0, seats[0]);
  expect(chosenRules().handicap).toBe(-6);
});

test('after a change of ends a win stays with its winner, and each end’s cards go to who sits there', () => {
  ['Sam', 'Alex'].forEach((name, place) => sit(place, name));
  const { keeper, deal, lay, table } = scriptedTable(chosenRules);
  const seats = new MatchSeats();
  const names = () => seats.at(keeper.standing()).names;
  const nearCard = () => names()[lay('6S', 0, 0).find(({ type }) => type === 'play').seat];
  const samWins = () =>
    keeper.correct({ type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } });
  names();
  deal();
  expect(nearCard()).toBe('Sam');
  samWins();
  keeper.changeEnds();
  swapChairs(rules);
  table.wait(1000);
  deal();
  expect([nearCard(), names(), keeper.standing().score.wins]).toEqual([
    'Alex',
    ['Sam', 'Alex'],
    [1, 0],
  ]);
  const drew = { type: 'drew', t: 0, seat: 0 };
  expect(keeper.bySeat(drew).seat).toBe(1);
  const games = keeper.standing().logs.map((log) => ({ log }));
  expect(new Session(chosenRules, { rules, games, endsChanged: true }).bySeat(drew).seat).toBe(1);

  samWins();
  deal();
  expect([nearCard(), names()]).toEqual(['Alex', ['Alex', 'Sam']]);
});
