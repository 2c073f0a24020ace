import fc from 'fast-check';
import { expect, test } from 'vitest';
import { consolation } from '@/lib/coach/praise';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { LEVEL, moreHelp, rungFor } from '@/lib/games/rung';
import { DEFAULT_RULES, onRung } from '@/lib/games/speed';
import { nextStep, STEPS } from '@/lib/games/speed/coach/ladder';
import { foldLog, logOfSteps } from '@/lib/log';

/** The learner won by so many cards, or lost when it is negative. */
function played(rung, by, seat = 0, reason = 'out') {
  const winner = by > 0 ? seat : 1 - seat;
  const cardsLeft = [0, 1].map((one) => (one === winner ? 0 : Math.abs(by)));
  const sheet = { counted: true, cardsLeft, result: { type: 'win', seat: winner, reason } };
  return { rules: onRung(DEFAULT_RULES, rungFor(rung, seat)), sheet, seat, rival: 'Dad' };
}

const [TURNS, LONG_WAIT, SHORT_WAIT] = STEPS;

test.each([0, 1])(
  'two wins lead up each rung to level, and two losses back down, in seat %i',
  (seat) => {
    const walk = (rung, by) => {
      const step = nextStep([played(rung, by, seat), played(rung, by, 1 - seat)], true);
      if (step) expect(Math.sign(moreHelp(rung, step.rung))).toBe(Math.sign(by));
      return step ? [rung, ...walk(step.rung, by)] : [rung];
    };
    const kinds = (rungs) => [
      ...new Set(rungs.map((rung) => Object.keys(rung).find((key) => rung[key]))),
    ];
    const ladder = ['turnSeconds', 'waitSeconds', 'handicap', undefined];
    expect(kinds(walk(TURNS, 2))).toEqual(ladder);
    expect(kinds(walk(LEVEL, -2))).toEqual(ladder.toReversed());
  },
);

test('one game moves the pair only when it was clearly won', () => {
  expect(nextStep([played(LONG_WAIT, 2), played(LONG_WAIT, -2)], true)).toBeNull();
  expect(nextStep([played(LONG_WAIT, 2), played(TURNS, 2)], true)).toBeNull();
  expect(nextStep([played(LONG_WAIT, 12, 0, 'agreed')], true)).toBeNull();
  expect(nextStep([played(LONG_WAIT, 6)], false)).toMatchObject({ way: 'up', rung: SHORT_WAIT });
  expect(nextStep([played(LONG_WAIT, -6)], false)).toMatchObject({ way: 'down', rung: TURNS });
});

test('two who play level with no coach are left alone until one is well beaten twice running', () => {
  const lost = played(LEVEL, -10);
  expect([nextStep([lost], false), nextStep([played(LEVEL, -2), lost], false)]).toEqual([
    null,
    null,
  ]);
  // Ten cards to twenty: the learner gets a third of the forty.
  expect(nextStep([lost, lost], false).rung).toEqual({ ...LEVEL, handicap: 7 });
});

test('what a loser is told of their game is true', () => {
  const styles = [{ ...BOT_STYLES.gentle, blunders: 0.1 }, BOT_STYLES.casual];
  const kinds = new Set();
  const check = (seed) => {
    const sheet = foldLog(DEFAULT_RULES, logOfSteps(botGame(seed, DEFAULT_RULES, styles)));
    const words = consolation(sheet, [true, false], ['Mia', 'Dad']);
    if (sheet.result?.seat !== 1) return void expect(words).toBe('');
    const marks = sheet.lines
      .filter(({ call }) => 'evidence' in call)
      .map(({ call }) => (call.seat !== 0 ? '-' : call.type === 'play' ? 'p' : 'x'))
      .join('');
    const [good, run] = [
      marks.split('p').length - 1,
      Math.max(...marks.split(/[^p]/).map((it) => it.length)),
    ];
    const truths = [
      `had only ${sheet.cardsLeft[0]} card`,
      `played ${'no one two three four five six seven eight nine ten'.split(' ')[run]} good cards in a row`,
      marks.includes('x') ? null : `played ${good} cards, and every one`,
      `found ${good} card`,
    ];
    const kind = truths.findIndex((truth) => words.startsWith(`Mia, you ${truth}`));
    expect(kind, words).not.toBe(-1);
    kinds.add(kind);
  };
  fc.assert(fc.property(fc.nat(), check), { seed: 1, numRuns: 60 });
  expect(kinds.size).toBeGreaterThanOrEqual(3);
});
