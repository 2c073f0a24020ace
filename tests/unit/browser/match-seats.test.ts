import { beforeEach, expect, test } from 'vitest';
import {
  chosenRules,
  giveHandicap,
  giveHelp,
  seatPlayer,
  swapChairs,
} from '@/lib/browser/session/chosen-table';
import { MatchSeats } from '@/lib/browser/session/match-seats';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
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
