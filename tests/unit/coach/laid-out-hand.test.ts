import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviseOnHand, LAY_OUT } from '@/lib/games/speed/coach/laid-out-hand';
import { followSpots } from '@/lib/coach/spots';
import { houseRules } from '@/lib/games/speed';
import { anyCard, anyRules, expectTrue, forAll, glimpse, held, isLegal } from './oracle';

const settled = (glimpses) =>
  [0, 1000, 3000].reduce((spots, t) => followSpots(spots, glimpses, t), []);

/** The tops above the hand, a little askew, with the whole picture turned. */
function laidOut(tops, hand, turn = 0) {
  const row = (faces, y) =>
    faces.map((face, i) => {
      const [across, down] = [i - (faces.length - 1) / 2, y + (i % 2) * 0.1];
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
      return glimpse(face, across * cos - down * sin, across * sin + down * cos);
    });
  return settled([...row(tops, -0.7), ...row(hand, 0.7)]);
}

test('from any side of the table, just the legal plays are marked, and the run can be played', () => {
  const cards = fc.uniqueArray(anyCard, { minLength: 5, maxLength: 9 });
  forAll(
    fc.property(anyRules, cards, fc.nat(359), (rules, [left, right, ...rest], degrees) => {
      const hand = rest.slice(0, held(rules));
      const advice = adviseOnHand(laidOut([left, right], hand, (degrees * Math.PI) / 180), rules);
      const tops = advice.tops.map(({ face }) => face);
      const legal = hand.flatMap((card) =>
        [left, right].filter((top) => isLegal(card, top, rules)).map((top) => card + top),
      );
      expect(tops.toSorted()).toEqual([left, right].sort());
      expect(advice.plays.map(({ card, pile }) => card + tops[pile]).sort()).toEqual(legal.sort());
      expectTrue(advice.words, rules);
      expect(advice.words.includes('goes on')).toBe(legal.length > 0);
      for (const { card, pile } of advice.run) {
        expect(isLegal(card, tops[pile], rules)).toBe(true);
        tops[pile] = card;
      }
    }),
    500,
  );
});

test.each([
  [
    ['7H', 'KS'],
    ['8C', '9D', '2H', 'TS', '5C'],
    'The eight goes on the seven. Your longest run is eight, nine, ten.',
  ],
  [['7H', 'KS'], ['3C'], 'None of these fits. You need a six, an eight, a queen or an ace.'],
  [
    ['7H', 'KS'],
    ['3C', null],
    'I can’t read the card marked with a question mark. Can you show me again?',
  ],
  [['7H'], ['6C', '2C'], 'The six goes on the seven. I see only one middle card.'],
  [
    ['7H', 'KS'],
    ['2C', '2D', '2H', '2S', '3C', '3D'],
    'I see more than five cards in your row. Five is a full hand.',
  ],
  [[], ['8C', '9D', '2H', 'TS', '5C'], LAY_OUT],
  [['back', '7H', 'KS', 'back'], [], LAY_OUT],
  [[], [], LAY_OUT],
])('%j above %j', (tops, hand, words) => {
  expect(adviseOnHand(laidOut(tops, hand), houseRules()).words).toBe(words);
});

test.each([
  [
    { jokers: true },
    ['joker', '2C', 'joker'],
    'The joker goes on the seven. Your longest run is joker, two, joker.',
  ],
  [{ jokers: true }, ['2C', '3C'], 'None of these fits. You need a six, an eight or a joker.'],
  [{}, ['joker', '2C'], 'You need a six or an eight. No jokers in your game!'],
  [{ handSize: 3 }, ['2C', '2D', '2H', '2S'], 'more than three cards in your row. Three is a full'],
])('with %j, a seven above %j', (changes, hand, words) => {
  expect(adviseOnHand(laidOut(['7H'], hand), houseRules(changes)).words).toContain(words);
});

test('it waits while a hand is over a card', () => {
  const spots = settled([glimpse('7H'), glimpse('8C', 0, 1.4, { covered: true })]);
  expect(adviseOnHand(spots, houseRules())).toBeNull();
});
