import { expect, test } from 'vitest';
import { Credits } from '../../../lib/tracking/credits';
import { Reaches } from '../../../lib/tracking/reaches';
import { HEXAL, readingOf } from './pile';

/** The chance that the one arm at the pile laid a card that was seen like this. */
function chanceOfArm(look) {
  const reaches = new Reaches(4);
  reaches.record(1000, [{ bearing: Math.PI / 2, plainness: 1 }]);
  const landed = {
    type: 'landed',
    id: 1,
    card: 'red-star-4',
    t: 1100,
    touchedAt: 1000,
    seats: [1, 0, 0, 0],
  };
  const sight = { t: 1000, reading: readingOf(HEXAL, 'red-star-4', look), grip: null };
  return new Credits(reaches).of(landed, new Map([[1, [sight]]])).seats[0];
}

test('a card is surely that of the arm beside it only if it was seen in that hand', () => {
  expect(chanceOfArm({ cover: 0.3, hand: { x: 0, y: 40 } })).toBeGreaterThan(0.99);
  expect(chanceOfArm({})).toBeCloseTo(0.94);
});
