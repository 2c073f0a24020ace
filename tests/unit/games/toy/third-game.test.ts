import 'fake-indexeddb/auto';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test, vi } from 'vitest';
import { CardTable } from '@/app/learn/table/card-table';
import { chooseRules, chosenRules } from '@/lib/browser/session/chosen-table';
import { matchStore } from '@/lib/browser/storage/match-store';
import { settings } from '@/lib/browser/storage/settings';
import { BOTS, learnerMoves, startPractice, tick } from '@/lib/coach/practice';
import { botGame } from '@/lib/coach/bot-game';
import { gameOf, rulesFor } from '@/lib/games/rules';
import { foldLog, logOfSteps, report } from '@/lib/log';
import { corrected, newMatch } from '@/lib/matches/match';
import { readMatch } from '@/lib/matches/read-match';
import { Timeline } from '@/lib/matches/timeline';
import { verdictOf } from '@/lib/matches/verdict';
import { matchJson } from '@/lib/matches/write-match';
import { Referee } from '@/lib/referee/referee';
import { Table } from '../../referee/table';
import { ZIGZAG } from './game';

// A line in each of the two lists is all that the product is told of it.
vi.mock('@/lib/games/list', async (list) => ({
  GAMES: [...(await list()).GAMES, (await import('./game')).ZIGZAG],
}));
vi.mock('@/app/games/list', async (list) => ({
  SCREENS: { ...(await list()).SCREENS, zigzag: (await import('./game')).ZIGZAG_SCREENS },
}));

const names = ['Sam', 'Ada'];
const rules = rulesFor('zigzag');

function refereed() {
  const table = new Table(new Referee(rules)).see('dealt', { opening: 'bare' }).wait(500);
  table.lay('4H', 0, null).play('9C', 0, 0).play('3D', 0, 1).takeBack(0, 1);
  return table.play('2S', 0, 1).play('7D', 0, 0).play('TC', 0, 0).wait(3000).referee.logs;
}

test('a third game is chosen, and has its own house rules', () => {
  settings.update({ game: 'zigzag' });
  chooseRules(ZIGZAG, { cardsEach: 4 });
  expect(chosenRules()).toEqual({ cardsEach: 4, winsNeeded: 1 });
  expect(gameOf(chosenRules())).toBe(ZIGZAG);
  expect(() => rulesFor('zigzag', { cardsEach: 0 })).toThrow('Deal each player a card.');
});

test('it is refereed from evidence, in its own words', () => {
  expect(report(rules, refereed(), names).calls.map(({ words }) => words)).toEqual([
    'Starter: four of hearts.',
    'Zig.',
    'Zig. Ada, take it back.',
    'Taken back. Play on.',
    'Zag.',
    'Zig.',
    'Zag.',
    'Sam wins!',
  ]);
});

test('it is stored, exported, replayed and corrected', async () => {
  const match = newMatch({ names, rules, logs: refereed() });
  await matchStore.save(match);
  const opened = readMatch(Buffer.from(matchJson(await matchStore.load(match.id))));
  expect(opened).toEqual({ ...match, game: 'zigzag' });

  const timeline = new Timeline(opened.rules, opened.games[0].log);
  const foul = timeline.stops.find(({ line }) => line.call.type === 'foul');
  expect(verdictOf(foul.line).rule).toBe('Both are odd, or both even.');
  expect(timeline.sheetAt(foul.t)).toMatchObject({ tops: ['3D'], cardsLeft: [2, 2] });
  const mended = corrected(opened, 0, { type: 'card', call: foul.line.call.id, card: '8D' });
  expect(foldLog(rules, mended.games[0].log).lines[2].call.reason).toBe('zigzags');
});

test.each([1, 2, 3, 4])('it is practised, and played by bots (seed %i)', (seed) => {
  let practice = startPractice(BOTS[2], rules, seed);
  while (practice.count !== null) practice = tick(practice, practice.dueAt);
  const { position, said } = practice;
  const table = { position, props: ZIGZAG.course.props, rival: BOTS[2], hint: null };
  expect(said.words).toBe('Zigzag!');
  expect(renderToStaticMarkup(createElement(CardTable, table))).toContain(
    `The heap: ${ZIGZAG.deck.name(position.first)}`,
  );

  for (let moves = 0; moves < 100 && !practice.position.outcome; moves++) {
    const t = practice.dueAt;
    practice = tick(learnerMoves(practice, ZIGZAG.course.hint(practice.position).move, t), t);
  }
  expect(foldLog(rules, practice.log).result).toMatchObject(practice.position.outcome);
  const steps = botGame(seed, rules);
  expect(foldLog(rules, logOfSteps(steps)).result).toMatchObject(steps.at(-1).after.outcome);
});
