import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NOISE } from '@/bench/noise/levels';
import { marks, trial } from '@/bench/noise/marks';
import { callWords, foldLog, report } from '@/lib/log';
import { anyRules } from '../games/speed/any-game';
import { Table, nearlyOut, opened } from './table';

const stored = (log) => JSON.parse(JSON.stringify(log));

test('a faultless tracker never gets a false foul, a false win or a wrong result', () => {
  const check = (seed, rules) => {
    const marked = marks(trial(seed, NOISE.none, rules));
    expect(marked).toMatchObject({ falseFouls: 0, falseWins: 0, wrong: 0, flagged: marked.fouls });
  };
  fc.assert(fc.property(fc.nat(), anyRules, check), { seed: 52, numRuns: 30 });
});

test('under heavy noise the log is still plain JSON in order, and every call has its words', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { log, rules, sheet } = trial(seed, NOISE.heavy).referee;
    expect(stored(log)).toStrictEqual(log);
    expect(log.map(({ id }) => id)).toEqual(log.map((_, i) => i));
    expect(log.map(({ t }) => t)).toEqual(log.map(({ t }) => t).sort((a, b) => a - b));
    expect(foldLog(rules, stored(log))).toEqual(sheet);
    for (const { call } of sheet.lines) expect(callWords(call)).toMatch(/^[A-Z].*[.!?]$/);
  }
});

describe('resuming from a stored log', () => {
  const resumed = (before) =>
    new Table(before.referee.rules, { log: stored(before.referee.log) }).see('dealt', {
      faceUp: true,
    });
  const played = () => opened().run('7C 8C', 0, 0).see('lost', { cause: 'paused' });

  test('counts the visible tops once, and keeps time running forward', () => {
    const before = played();
    const table = resumed(before).lay('8C', 0, null).lay('KS', 1, null).play('9C', 0, 1);
    expect(table.sheet).toMatchObject({ cardsLeft: [18, 19], flipsLeft: 5, lost: null });
    expect(table.calls).toHaveLength(5);
    expect(table.last.t).toBeGreaterThan(before.t);
  });

  test('picks up from a top that changed meanwhile, and accuses nobody', () => {
    const table = resumed(played()).lay('QD', 0, null, { fromSidePile: 0.5 }).wait(1100);
    expect(table.words).toBe('I lost sight of the left pile. Picking up from the queen.');
  });

  test('after a result, other face-up cards are a new game', () => {
    const won = nearlyOut().play('JC', 0, 0).wait(2900);
    expect(resumed(won).flip('JC', 'KS').referee.logs).toHaveLength(1);
    expect(resumed(won).flip('2D', '9S').referee.logs).toHaveLength(2);
  });
});

describe('the report', () => {
  const reportOf = ({ referee }) => report(referee.rules, referee.logs);

  test('lists the opening, amended and withdrawn calls, and the time of the result', () => {
    const table = opened({ handicap: -15 }).wait(1000).land('5C', 0, 0).settle({ card: '7C' });
    table
      .wait(1000)
      .land('8D', 0, 1)
      .settle({ card: '8C', seats: [0.999, 0.001] });
    const { calls, result, games } = reportOf(table.run('9C TC JC', 0, 0).wait(2900));
    expect(calls.slice(0, 5)).toMatchObject([
      { type: 'flip', t: 1, pile: 0, card: '6H' },
      { type: 'flip', t: 1.1, pile: 1, card: 'KS' },
      { type: 'play', card: '5C', withdrawn: true },
      { type: 'play', card: '7C', player: 0 },
      { type: 'play', t: 3.1, card: '8C', player: 0 },
    ]);
    expect(result).toMatchObject({ type: 'win', player: 0, t: calls.at(-1).t });
    expect(games).toBeUndefined();
  });

  test('gives each game of a stream, but no deal that was never played', () => {
    const table = nearlyOut().play('JC', 0, 0).wait(2900).see('gathered');
    table.see('dealt', { faceUp: false }).see('gathered').open('2D', '9S').see('gathered');
    table.see('dealt', { faceUp: false });
    expect(table.entries).toEqual(table.referee.logs.flat());
    const { result, games } = reportOf(table);
    expect([result.type, games.map((game) => game.result.type)]).toEqual([
      'win',
      ['win', 'unfinished'],
    ]);
  });

  test('is unfinished when nothing was dealt', () => {
    expect(reportOf(new Table().wait(5000))).toMatchObject({
      result: { type: 'unfinished' },
      calls: [],
    });
  });
});
