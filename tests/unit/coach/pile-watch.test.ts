import fc from 'fast-check';
import { expect, test } from 'vitest';
import { misread, startCardLesson, stepDone } from '@/lib/coach/card-lesson';
import { PILE_LOST, SHOW_AGAIN, watchTable } from '@/lib/coach/pile-watch';
import { followSpots } from '@/lib/coach/spots';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { hexalRules } from '@/lib/games/hexal';
import { houseRules } from '@/lib/games/speed';
import { SPEED } from '@/lib/games/speed/game';
import { anyCard, anyRules, expectTrue, forAll, glimpse, isLegal } from './oracle';

const LOOK_MS = 200;

/** A lesson under a camera that looks five times a second. */
function table(id = 'up-or-down', rules = houseRules()) {
  let [spots, t] = [[], 0];
  const self = {
    lesson: startCardLesson(id, rules),
    heard: [],
    show(ms, ...glimpses) {
      for (const end = t + ms; t < end; t += LOOK_MS) {
        spots = followSpots(spots, glimpses, t);
        const { said } = self.lesson;
        self.lesson = watchTable(self.lesson, spots, t);
        if (self.lesson.said !== said) self.heard.push(self.lesson.said);
      }
      return self;
    },
    /** A hand comes over the pile, and leaves this card on top. */
    lay: (face, changes = {}, ms = 1200) =>
      self.show(400, glimpse(null, 0, 0, { covered: true })).show(ms, glimpse(face, 0, 0, changes)),
    blamed: () => self.heard.some(({ mood }) => mood === 'wrong'),
  };
  return self;
}

test('a wrong card gets the way forward, and counts once it has been taken back', () => {
  const at = table().lay('7H').lay('9C', {}, 5000);
  expect(at.heard.slice(1)).toEqual([
    {
      mood: 'wrong',
      words: 'Nine is too far from seven. A seven takes a six or an eight. Take the nine back.',
    },
  ]);
  expect(at.lesson.mistakes).toEqual([]);
  expect(at.lay('7H').lesson).toMatchObject({ at: 1, mistakes: ['too-far'] });
  expect(at.lay('8S').lesson.said.words).toMatch(/^Yes! Eight is one up from seven\./);
});

test.each([
  ['unread', null, {}],
  ['read, but not surely', '9C', { confidence: 0.9 }],
])('a card that is %s is asked for again, once', (_, face, changes) => {
  const at = table().lay('7H').lay(face, changes, 6000);
  expect(at.heard.slice(1)).toEqual([{ mood: 'note', words: SHOW_AGAIN }]);
  expect(at.lay('8S').lesson).toMatchObject({ at: 2, mistakes: [] });
});

test('nobody is blamed on a doubtful card beneath, a skipped card, or a change with no hand', () => {
  for (const at of [
    table().lay('7H', { confidence: 0.9 }).lay('9C'),
    table().lay('7H').lay('8S', {}, LOOK_MS).lay('9C'),
    table().lay('7H').show(2000, glimpse('9C')),
  ]) {
    expect(at.blamed()).toBe(false);
    expect(at.lesson.said.words).toMatch(/^I lost track\. Now I see a nine\./);
  }
});

test('a card held over the pile, a flickering suit and loose cards nearby are not plays', () => {
  const at = table().lay('7H').lay('9C', { covered: true }, 4000).lay('7H');
  at.show(2000, glimpse('7D')).lay('7S', { suitConfidence: 0.6 });
  expect(at.show(2000, glimpse('7H'), glimpse('2C', 1.2)).heard).toHaveLength(1);
});

test('misreadings that are doubtful or brief never blame a learner who plays rightly', () => {
  const doubtful = fc.tuple(anyCard, fc.double({ min: 0, max: 0.96, noNaN: true }), fc.nat(4000));
  const brief = fc.tuple(anyCard, fc.constant(1), fc.nat(400));
  const noise = fc.array(fc.oneof(doubtful, brief), { maxLength: 3 });
  forAll(
    fc.property(anyRules, fc.tuple(noise, noise, noise), (rules, noises) => {
      const at = table('up-or-down', rules).lay('7H');
      ['8S', '9D', 'TC'].forEach((card, i) => {
        for (const [face, confidence, ms] of noises[i]) at.lay(face, { confidence }, ms);
        at.lay(card);
      });
      expect([at.blamed(), at.lesson.mistakes]).toEqual([false, []]);
    }),
    500,
  );
});

test('the learner can say that a sure reading is wrong, and it costs nothing', () => {
  const at = table().lay('7H').lay('9C');
  at.lesson = misread(at.lesson);
  expect(at.lay('6C').lay('5D').lesson).toMatchObject({ mistakes: [], said: { mood: 'right' } });
});

test('a pile that is moved is followed, and one that is gone is asked for', () => {
  const at = table().lay('7H').show(2000, glimpse('7H', 3)).show(400).show(1000, glimpse('8S', 3));
  expect(at.lesson.at).toBe(2);
  expect(at.show(8000).lesson.said.words).toBe(PILE_LOST);
});

test('a twin tried at the coach’s bidding is explained, and is no mistake', () => {
  const at = table('twins').lay('7H').lay('7C', {}, 3000);
  expect(at.lesson.said.words).toBe(
    'No twins! A seven takes a six or an eight. Take the seven back.',
  );
  expect(at.lay('7H').lay('8S').lesson).toMatchObject({ at: 3, mistakes: [] });
});

test('the ace’s star needs both ways round, and no other card that fits', () => {
  const at = table('ace', houseRules({ equalRanks: true }))
    .lay('AH')
    .lay('2S')
    .lay('AD')
    .lay('2C');
  expect(at.lesson.said.words).toMatch(/not what I asked for\. Find an ace/);
  expect(at.lay('AS').lay('AC').lesson.at).toBeLessThan(4);
  expect(at.lay('AC').lay('KD').lesson).toMatchObject({ at: 4, mistakes: [] });
});

test('a joker that was left in goes back and is no mistake, and anything goes on one that stays', () => {
  const at = table().lay('7H').lay('joker');
  expect(at.lesson.said.words).toMatch(/^No jokers in your game! .* Take the joker back\.$/);
  expect(at.lay('7H').lay('8S').lesson).toMatchObject({ at: 2, mistakes: [] });
  expect(table().lay('joker').lay('QS').lesson.said.words).toMatch(
    /^Yes! Anything goes on a joker/,
  );
});

test('a run is taken by its top card, and one that no run of three reaches is asked for again', () => {
  const at = table('one-at-a-time', houseRules({ runs: true }))
    .lay('2H')
    .lay('9C');
  expect([at.lesson.at, at.blamed()]).toEqual([1, false]);
  expect(at.lay('QD').lesson.at).toBe(2);
});

test('“Same colour” takes only the same colour', () => {
  const at = table('hexal-colour', hexalRules()).lay('blue-star-5').lay('red-star-2');
  expect(at.lesson).toMatchObject({ at: 1, mistakes: [], said: { mood: 'note' } });
  expect(at.lay('red-moon-1').lay('red-star-3').lesson.at).toBe(3);
});

test('every lesson can be finished with real cards under any house rules, hearing only truths', () => {
  forAll(
    fc.property(
      anyRules,
      fc.constantFrom(...SPEED.course.lessons),
      anyCard.filter((card) => card !== 'joker'),
      (rules, { id }, first) => {
        const at = table(id, rules);
        const row = (faces) => faces.map((face, x) => glimpse(face, x));
        let tops = [];
        for (const step of at.lesson.steps) {
          const [top] = tops;
          const other = (wanted) =>
            STANDARD_CARDS.find((card) => !tops.includes(card) && wanted(card));
          const faces = {
            start: () => [step.rank ? `${step.rank}H` : first],
            'second-pile': () => [top, other(() => true)],
            play: () =>
              step.wants
                ? ['joker']
                : tops.with(
                    0,
                    other((card) => isLegal(card, top, rules) && card.startsWith(step.rank ?? '')),
                  ),
            run: () => [
              STANDARD_CARDS.filter((card) => card[0] !== top[0]).find((card) =>
                STANDARD_CARDS.some(
                  (between) => isLegal(between, top, rules) && isLegal(card, between, rules),
                ),
              ),
            ],
            flip: () => [other((card) => !isLegal(card, top, rules))],
            twin: () => [other((card) => card[0] === top[0])],
            backs: () => Array(step.count).fill('back'),
            faces: () => ['2C', '9H'],
          };
          if (step.goal === 'tap') at.lesson = stepDone(at.lesson);
          else at.show(400).show(1200, ...row((tops = faces[step.goal]())));
          if (step.goal === 'twin' && !rules.equalRanks) at.lay((tops = [top])[0]);
          expectTrue(step.ask, rules);
        }
        expect([at.lesson.at, at.blamed()]).toEqual([at.lesson.steps.length, false]);
        for (const { words } of at.heard) expectTrue(words, rules);
      },
    ),
    300,
  );
});
