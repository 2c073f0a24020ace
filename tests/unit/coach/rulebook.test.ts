import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS, learnerMoves, startPractice } from '@/lib/coach/practice';
import { attempt, startScreenLesson } from '@/lib/coach/screen-lesson';
import { seededRandom } from '@/lib/games/random';
import { deal, handicapped, houseRules, judgePlay } from '@/lib/games/speed';
import { cardSteps } from '@/lib/games/speed/coach/card-scripts';
import { position } from '@/lib/games/speed/coach/positions';
import * as book from '@/lib/games/speed/coach/rulebook';
import { SPEED } from '@/lib/games/speed/game';
import { REASON_WORDS } from '@/lib/log';
import { anyRules, drawn, expectTrue } from './oracle';

/** What the sheet must say of each rule that is on. */
const TOLD = {
  jokers: /wild/,
  runs: /one trip/,
  slap: /slap/,
  noWrap: /don’t meet/,
  penaltySeconds: /and wait/,
  turnSeconds: /Take turns/,
  waitSeconds: /between cards/,
};

/** Random mixes of the rules, each with both edges of the deal too. */
const RULES = fc
  .sample(anyRules, { seed: 5, numRuns: 60 })
  .flatMap((rules) => [rules, handicapped(rules, -99), handicapped(rules, 99)]);

test('under every house rule, the sheet and the table say only what is true', () => {
  for (const rules of RULES) {
    const sheet = [
      book.deckWords(rules),
      book.dealWords(rules),
      book.playWords(rules),
      book.winWords(rules),
    ].flat(2);
    const reasons = ['5H', '6H', '7H', '9H'].map((card) => judgePlay(card, '6S', rules).reason);
    const table = [
      book.rowWords(rules),
      book.layoutWords(rules),
      ...reasons.map((it) => REASON_WORDS[it]),
    ];
    expect(expectTrue(sheet.join(' '), rules)).toBeGreaterThan(5);
    expect(expectTrue(table.join(' '), rules)).toBeGreaterThan(0);
    for (const [rule, words] of Object.entries(TOLD))
      expect(words.test(sheet.join(' ')), rule).toBe(!!rules[rule]);
    expect(book.drawPileSizes(rules)).toEqual(deal(1, rules).drawPiles.map(({ length }) => length));
    expect(book.winWords(rules).includes('a draw if level')).toBe(
      rules.lastStall === 'fewer-cards',
    );
  }
});

test('under every house rule, no lesson sends the learner to a pile that they lack', () => {
  for (const rules of RULES) {
    for (const { id, title } of SPEED.course.lessons) {
      expectTrue(SPEED.course.renamed(rules)[id]?.title ?? title, rules);
      for (const steps of [startScreenLesson(id, rules, 1).tasks, cardSteps(id, rules)]) {
        const words = steps.map(({ ask }) => ask).join(' ');
        expectTrue(words, rules);
        if (drawn(rules, 1) === 0 && /your draw pile/i.test(words))
          expect(words).toContain('pretend');
      }
    }
  }
});

test('both kinds of lesson teach each rule that is on', () => {
  for (const rule of ['jokers', 'runs', 'slap', 'noWrap', 'penaltySeconds']) {
    const rules = houseRules({ [rule]: rule === 'penaltySeconds' ? 3 : true });
    for (const script of [SPEED.course.tasks, SPEED.course.steps]) {
      const asks = SPEED.course.lessons.flatMap(({ id }) =>
        script(id, rules, 1).map(({ ask }) => ask),
      );
      expect(asks.join(' ')).toMatch(
        rule === 'penaltySeconds' ? /costs three/ : new RegExp(TOLD[rule], 'i'),
      );
    }
  }
});

test('with no side piles, the lesson’s reshuffle is done as it says, and makes side piles', () => {
  const rules = houseRules({ sidePileSize: 0, lastStall: 'reshuffle' });
  for (let seed = 0; seed < 30; seed++) {
    const shuffled = attempt(startScreenLesson('stuck', rules, seed), { type: 'stuck' });
    expect(shuffled.said.words).toContain('the middle cards are shuffled');
    expect(shuffled.position).toMatchObject({
      outcome: null,
      faceDown: { length: 2 },
      sidePiles: [{ length: 1 }, { length: 1 }],
    });
    const asked = startScreenLesson('winning', rules, seed);
    expect(attempt(asked, { type: 'answer', answer: 'reshuffle' }).stage).toBe('solved');
  }
});

test.each([
  ['draw', 'nothing to flip. It’s a draw'],
  ['fewer-cards', 'level on cards, so it’s a draw'],
  ['reshuffle', 'no middle card would help, so it’s a draw'],
  ['turn-over', 'no middle card would help, so it’s a draw'],
])('under %s, practice says why a dead end with level hands is a draw', (lastStall, words) => {
  const rules = houseRules({ lastStall, sidePileSize: 0 });
  const dead = position({ tops: ['5', '9'], hand: [], handSize: 5 }, rules, seededRandom(1));
  const after = learnerMoves(
    { ...startPractice(BOTS[0], rules, 1), position: dead, count: null },
    { type: 'stuck' },
    0,
  );
  expect([after.position.outcome.type, after.said.words]).toEqual([
    'draw',
    expect.stringContaining(words),
  ]);
});
