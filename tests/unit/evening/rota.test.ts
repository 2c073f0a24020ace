import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tonight } from '@/lib/evening/evening';
import { DEFAULT_RULES } from '@/lib/games/speed';
import { deleted, merged } from '@/lib/players/changes';
import { marked, Night, won } from './night';

const sorted = (pair) => [...pair].sort().join('');

describe('winner stays on', () => {
  test('the winner keeps their end, and whoever has waited longest takes the other', () => {
    const night = new Night('winner-stays', 'abcd');
    const calls = ['ba', 'bc', 'db', 'da'].map((pair) => [night.call(), night.play(pair)][0]);
    expect([...calls, night.call()]).toEqual(['ab', 'cb', 'db', 'da', 'dc']);
  });

  test('a draw and a void game are played again, and a friendly takes its turn', () => {
    const night = new Night('winner-stays', 'abc');
    night.call();
    night.play('ab', { winner: null });
    expect(night.call()).toBe('ab');
    night.correct(night.play('ab'), marked('void'));
    expect(night.call()).toBe('ab');
    night.correct(night.play('ab'), marked('friendly'));
    expect([night.call(), night.table]).toEqual(['ac', ['a 0-0-1', 'b 0-0-1']]);
  });

  test('correcting the last result changes who stays, and correcting an earlier one does not', () => {
    const night = new Night('winner-stays', 'abcd');
    const first = night.play('ab');
    expect(night.call()).toBe('ac');
    night.correct(first, won(1));
    expect(night.call()).toBe('bc');
    night.play('cb');
    night.correct(first, won(0));
    expect(night.call()).toBe('dc');
  });

  test('a match of several wins is one turn', () => {
    const night = new Night('winner-stays', 'abc', { ...DEFAULT_RULES, winsNeeded: 2 });
    night.call();
    const match = night.play('ba', { conceded: 1 });
    night.correct(match, { type: 'result', outcome: null }, 2);
    expect([night.call(), night.table]).toEqual(['ab', ['a 1-1-0', 'b 1-1-0']]);
    night.correct(match, won(0), 2);
    expect([night.call(), night.table]).toEqual(['cb', ['b 2-1-0', 'a 1-2-0']]);
  });

  test('neither a second table nor a newcomer changes a pair that has been called', () => {
    const night = new Night('winner-stays', 'abc');
    night.play('ab');
    night.play('ac');
    expect(night.call()).toBe('ab');
    night.move('join', 'd');
    night.type('dc');
    expect(night.call()).toBe('ab');
    night.play('ab');
    expect(night.call()).toBe('ad');
  });

  test('nobody is called who has left, been deleted or turned out to be their rival', () => {
    const night = new Night('winner-stays', 'abcde');
    night.play('ab');
    night.move('leave', 'a');
    expect(night.call()).toBe('cd');
    night.players = merged(night.players, 'd', 'c');
    expect(night.call()).toBe('ce');
    night.players = deleted(night.players, 'b', 1);
    night.move('leave', 'e');
    expect([night.call(), night.table]).toEqual(['', ['a 1-0-0']]);
  });
});

describe('round robin', () => {
  test.each([3, 4, 5, 6, 7, 8])('each of %i meets every other once a round', (count) => {
    const night = new Night('round-robin', 'abcdefgh'.slice(0, count));
    const length = (count * (count - 1)) / 2;
    for (const round of [1, 2]) {
      expect(night.turn.round).toBe(round);
      const pairs = Array.from({ length }, () => night.play(night.call()).seats.map((s) => s.name));
      expect(new Set(pairs.map(sorted)).size).toBe(length);
      const thrice = pairs.filter((pair, i) =>
        pair.some((who) => pairs[i + 1]?.includes(who) && pairs[i + 2]?.includes(who)),
      );
      expect(thrice).toEqual([]);
    }
  });

  test('a second table’s match is a meeting, and one that is voided later is owed again', () => {
    const night = new Night('round-robin', 'abc');
    const first = night.play('ab');
    night.type('ca');
    expect(sorted(night.call())).toBe('bc');
    night.play('bc');
    night.play('ac');
    night.correct(first, marked('void'));
    expect([sorted(night.call()), night.turn.round]).toEqual(['ab', 1]);
    night.play('ab');
    night.play(night.call());
    night.play(night.call());
    expect(night.turn.round).toBe(3);
  });

  test('a latecomer owes only the round that is on, and a leaver’s pairs are dropped', () => {
    const night = new Night('round-robin', 'abc');
    ['ab', 'ac', 'bc', 'ab'].forEach((pair) => night.play(pair));
    night.move('join', 'd');
    night.move('leave', 'c');
    const pairs = [1, 2].map(() => [sorted(night.call()), night.play(night.call())][0]);
    expect([pairs.sort(), night.turn.round]).toEqual([['ad', 'bd'], 3]);
  });
});

test('whoever comes and goes, two who are there are called, and nobody there is passed over', () => {
  const step = fc.tuple(fc.constantFrom('join', 'leave', 0, 1), fc.constantFrom(...'abcdef'));
  const steps = fc.array(step, { maxLength: 15 });
  const run = fc.property(fc.constantFrom('winner-stays', 'round-robin'), steps, (order, made) => {
    const [night, here] = [new Night(order, 'abcd'), new Set('abcd')];
    for (const [what, who] of made) {
      const pair = night.call();
      expect(new Set([...pair].filter((one) => here.has(one))).size).toBe(here.size < 2 ? 0 : 2);
      if (typeof what === 'string') {
        night.move(what, who);
        here[what === 'join' ? 'add' : 'delete'](who);
      } else if (pair) night.play(pair, { winner: what });
    }
    if (here.size < 2) return;
    const calls = Array.from({ length: 16 }, () => [night.call(), night.play(night.call())][0]);
    expect(new Set(calls.join(''))).toEqual(here);
  });
  fc.assert(run, { seed: 21, numRuns: 25 });
});

test('a ninth player is refused, and an evening that nobody ends is over by morning', () => {
  const night = new Night('winner-stays', 'abcdefgh');
  expect(() => night.move('join', 'i')).toThrow('An evening is for 8 players at most.');
  expect(tonight([night.evening], '2026-03-15T01:00:00.000Z')).toBe(night.evening);
  expect(tonight([night.evening], '2026-03-15T08:00:00.000Z')).toBeUndefined();
  night.add({ ...night.filmed('ab'), startedAt: '2026-03-15T08:00:00.000Z' });
  night.add(night.filmed('ai'));
  expect(night.games).toEqual([]);
});
