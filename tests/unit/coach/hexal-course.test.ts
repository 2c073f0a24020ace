import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startCardLesson } from '@/lib/coach/card-lesson';
import { watchTable } from '@/lib/coach/pile-watch';
import { BOTS, learnerMoves, startPractice, tick } from '@/lib/coach/practice';
import { attempt, moveOn, solutionOf, startScreenLesson } from '@/lib/coach/screen-lesson';
import { followSpots } from '@/lib/coach/spots';
import { hexalRules, targetOf } from '@/lib/games/hexal';
import { HEXAL } from '@/lib/games/hexal/game';
import { pick, seededRandom } from '@/lib/games/random';
import { foldLog } from '@/lib/log';
import { anySeed, forAll, glimpse } from './oracle';

/** The rule, written out again so that the coach is checked against something else. */
const isLegal = (card, target) =>
  card.split('-').some((value, i) => value === target.split('-')[i]);

const anyRules = fc.record({
  players: fc.integer({ min: 2, max: 8 }),
  sixAtMost: fc.boolean(),
  winsNeeded: fc.constant(1),
});

function attemptsAt({ replies, position, props }) {
  if (replies) return Object.keys(replies).map((answer) => ({ type: 'answer', answer }));
  const buttons = { together: 'play-together', draw: 'refill', sides: 'stuck', call: 'call' };
  return [
    ...position.hands[0].map((card) => ({ type: 'play', card, pile: 0 })),
    ...props.flatMap((prop) => (buttons[prop] ? { type: buttons[prop] } : [])),
  ];
}

/** Plays the lesson, trying everything at each task. Returns the mistakes that it can bring out. */
function explore(id, rules, seed) {
  const mistakes = [];
  for (let lesson = startScreenLesson(id, rules, seed); lesson.stage !== 'finished';) {
    const task = lesson.tasks[lesson.at];
    const accepted = attemptsAt(task).filter((tried) => {
      const { mood, mistake } = attempt(lesson, tried).said;
      const target = !task.position.pause && targetOf(task.position);
      mistakes.push(mistake);
      if (tried.card && target) expect(mood === 'right').toBe(isLegal(tried.card, target));
      return mood === 'right';
    });
    expect(accepted).toEqual([solutionOf(task)]);
    lesson = moveOn(attempt(lesson, solutionOf(task)));
  }
  return mistakes;
}

test('under any house rules, each task has one answer, and it is legal', () => {
  forAll(
    fc.property(anyRules, anySeed, (rules, seed) => {
      for (const { id } of HEXAL.course.lessons) explore(id, rules, seed);
    }),
    60,
  );
});

test.each(Object.entries(HEXAL.course.mistakes))(
  'the drill for %s gives the chance to make it',
  (kind, { drill }) => expect(explore(drill, hexalRules(), 1)).toContain(kind),
);

test('in practice with any number of players, hints are legal and the log replays the round', () => {
  forAll(
    fc.property(anyRules, anySeed, fc.constantFrom(...BOTS), (rules, seed, bot) => {
      const random = seededRandom(seed);
      let practice = startPractice(bot, rules, seed);
      for (let t = 1500; !practice.position.outcome; t += 1500) {
        while (practice.dueAt <= t && !practice.position.outcome)
          practice = tick(practice, practice.dueAt);
        const { move } = HEXAL.course.hint(practice.position);
        if (move.type === 'play')
          expect(isLegal(move.card, targetOf(practice.position))).toBe(true);
        const wild = pick(
          attemptsAt({ position: practice.position, props: ['draw', 'call'] }),
          random,
        );
        practice = learnerMoves(practice, random() < 0.2 ? wild : move, t);
        expect(t).toBeLessThan(3_600_000);
      }
      const { position, log } = practice;
      const sheet = foldLog(rules, log);
      expect(sheet.result).toMatchObject(position.outcome);
      expect(sheet.cardsLeft).toEqual(
        position.hands.map((hand, i) => hand.length + position.stacks[i].length),
      );
    }),
    30,
  );
});

test('with real cards, one that matches nothing gets the reason and one that matches is praised', () => {
  let [lesson, spots, t] = [startCardLesson('hexal-chain', hexalRules()), [], 0];
  const lay = (card) => {
    for (let look = 0; look < 6; look++, t += 300) {
      spots = followSpots(spots, [glimpse(card, 0, 0, { covered: look === 0 })], t);
      lesson = watchTable(lesson, spots, t);
    }
    return lesson.said.words;
  };
  expect(lay('blue-star-5')).toContain('I see a blue star five.');
  expect(lay('red-moon-2')).toContain('matches nothing. You need blue, a star or a five.');
  expect(lay('blue-star-5')).toContain('Try again.');
  expect(lay('red-star-2')).toContain('Yes! Star on star.');
});
