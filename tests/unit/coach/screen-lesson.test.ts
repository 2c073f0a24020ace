import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt, moveOn, solutionOf, startScreenLesson } from '@/lib/coach/screen-lesson';
import { houseRules, topsOf } from '@/lib/games/speed';
import { SPEED } from '@/lib/games/speed/game';
import { anyRules, anySeed, expectTrue, forAll, held, isLegal } from './oracle';

const LESSONS = SPEED.course.lessons;

/** Everything that the screen lets a learner try. */
function attemptsAt({ replies, position, props, only }) {
  if (replies) return Object.keys(replies).map((answer) => ({ type: 'answer', answer }));
  const buttons = { together: 'play-together', draw: 'refill', sides: 'stuck' };
  return [
    ...position.hands[0].flatMap((card) =>
      position.piles.map((_, pile) => ({ type: 'play', card, pile })),
    ),
    ...props.flatMap((prop) => (buttons[prop] ? { type: buttons[prop] } : [])),
    ...(position.rules.slap ? [{ type: 'slap' }] : []),
    ...(only ? [only, { ...only, run: only.run.slice(0, 1) }] : []),
  ];
}

/** Plays the lesson, trying everything at each task. Returns the mistakes that it can bring out. */
function explore(id, rules, seed) {
  const mistakes = new Set();
  let lesson = startScreenLesson(id, rules, seed);
  while (lesson.stage !== 'finished') {
    const task = lesson.tasks[lesson.at];
    const { hands, drawPiles, sidePiles, piles } = task.position;
    const cards = [hands, drawPiles, sidePiles, piles.flat().map(({ card }) => card)].flat(2);
    const ranked = cards.filter((card) => card !== 'joker');
    expect(new Set(ranked).size).toBe(ranked.length);
    expect(cards.length - ranked.length).toBeLessThanOrEqual(rules.jokers ? 2 : 0);
    expect(Math.max(...hands.map(({ length }) => length))).toBeLessThanOrEqual(held(rules));
    expectTrue(task.ask, rules);

    const accepted = attemptsAt(task).filter((tried) => {
      const { said } = attempt(lesson, tried);
      expectTrue(said.words, rules);
      mistakes.add(said.mistake);
      const top = topsOf(task.position)[tried.pile];
      if (top) expect(said.mood !== 'wrong').toBe(isLegal(tried.card, top, rules));
      return said.mood === 'right';
    });
    // With one way through, a task that follows on starts from what the learner did.
    expect(accepted).toEqual([solutionOf(task)]);
    lesson = moveOn(attempt(lesson, solutionOf(task)));
  }
  return mistakes;
}

test('under any house rules, each task has one answer, it is legal, and all that is said is true', () => {
  forAll(
    fc.property(anyRules, anySeed, (rules, seed) => {
      for (const { id } of LESSONS) explore(id, rules, seed);
    }),
    150,
  );
});

test.each(Object.entries(SPEED.course.mistakes))(
  'the drill for %s gives the chance to make it',
  (kind, { drill }) => {
    const chances = [1, 2, 3].flatMap((seed) => [...explore(drill, houseRules(), seed)]);
    expect(chances).toContain(kind);
  },
);

test.each(LESSONS)('$title has other cards when it is repeated', ({ id }) => {
  const hands = [1, 2].map((seed) => startScreenLesson(id, houseRules(), seed).position.hands);
  expect(hands[0]).not.toEqual(hands[1]);
});

test('a wrong card leaves the table as it was', () => {
  const lesson = startScreenLesson('twins', houseRules(), 1);
  const card = lesson.position.hands[0].find((held) => held[0] === topsOf(lesson.position)[0][0]);
  const after = attempt(lesson, { type: 'play', card, pile: 0 });
  expect(after).toMatchObject({ at: 0, position: lesson.position, misses: 1, stage: 'asking' });
});

test('the deal follows the house rules', () => {
  const { tasks } = startScreenLesson('deal', houseRules({ sidePileSize: 0, handicap: -5 }), 1);
  const asks = tasks.map(({ ask }) => ask).join(' ');
  expect(asks).toContain('Your draw pile gets 15 cards. Theirs gets 25.');
  expect(asks).not.toContain('side pile');
});
