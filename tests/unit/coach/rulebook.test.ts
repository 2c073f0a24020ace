import { expect, test } from 'vitest';
import { BOTS, learnerMoves, startPractice } from '@/lib/coach/practice';
import { attempt, startScreenLesson } from '@/lib/coach/screen-lesson';
import { seededRandom } from '@/lib/games/random';
import { deal, houseRules, judgePlay, LAST_STALL_RULES, maxHandicap } from '@/lib/games/speed';
import { cardSteps } from '@/lib/games/speed/coach/card-scripts';
import { position } from '@/lib/games/speed/coach/positions';
import * as book from '@/lib/games/speed/coach/rulebook';
import { SPEED } from '@/lib/games/speed/game';
import { REASON_WORDS } from '@/lib/log';
import { drawn, expectTrue } from './oracle';

/** Every rule, with each edge of the deal. */
const RULES = [false, true].flatMap((equalRanks) =>
  LAST_STALL_RULES.flatMap((lastStall) =>
    [0, 1, 5, 15].flatMap((sidePileSize) =>
      [-maxHandicap({ sidePileSize }), -1, 0, maxHandicap({ sidePileSize })].map((handicap) =>
        houseRules({ equalRanks, lastStall, sidePileSize, handicap }),
      ),
    ),
  ),
);

test('under every house rule, the sheet and the table say only what is true', () => {
  for (const rules of RULES) {
    const sheet = [book.dealWords(rules), book.playWords(rules), book.winWords(rules)].flat(2);
    const reasons = ['5H', '6H', '7H', '9H'].map((card) => judgePlay(card, '6S', rules).reason);
    const table = [
      book.rowWords(rules),
      book.layoutWords(rules),
      ...reasons.map((it) => REASON_WORDS[it]),
    ];
    expect(expectTrue(sheet.join(' '), rules)).toBeGreaterThan(5);
    expect(expectTrue(table.join(' '), rules)).toBeGreaterThan(0);
    expect(book.drawPileSizes(rules)).toEqual(deal(1, rules).drawPiles.map(({ length }) => length));
    expect(book.winWords(rules).includes('a draw if level')).toBe(
      rules.lastStall === 'fewer-cards',
    );
  }
});

test('under every house rule, no lesson sends the learner to a pile that they lack', () => {
  for (const rules of RULES) {
    for (const { id } of SPEED.course.lessons) {
      for (const steps of [startScreenLesson(id, rules, 1).tasks, cardSteps(id, rules)]) {
        const words = steps.map(({ ask }) => ask).join(' ');
        expectTrue(words, rules);
        if (drawn(rules, 1) === 0 && /your draw pile/i.test(words))
          expect(words).toContain('pretend');
      }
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
