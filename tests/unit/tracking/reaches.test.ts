import { expect, test } from 'vitest';
import { Reaches } from '../../../lib/tracking/reaches';

const EVEN = [0.5, 0.5];
const BEARINGS = [78, -102].map((degrees) => (degrees * Math.PI) / 180);

/** Each seat's arm is at the pile for its stretches of time. Returns the chances for a card at 1300. */
function afterSeatZerosCard(...stays: [seat: number, from: number, until: number][]) {
  const reaches = new Reaches(2);
  // A seat whose arm is known is favoured, so both have played before.
  for (let card = 0; card < 20; card++) {
    const t = 1000 * (card - 20);
    reaches.record(t, [{ bearing: BEARINGS[card % 2], plainness: 1 }]);
    reaches.seatChances(t, EVEN);
  }
  for (let t = 700; t <= 1300; t += 50) {
    const there = stays.filter(([, from, until]) => from <= t && t <= until);
    const arms = there.map(([seat]) => ({ bearing: BEARINGS[seat], plainness: 1 }));
    reaches.record(t, arms);
    if (t === 900) expect(reaches.seatChances(t, EVEN)[0]).toBeGreaterThan(0.99);
  }
  return reaches.seatChances(1300, EVEN);
}

test('a card goes to the arm that has just come, not the one that lingers after its own', () => {
  expect(afterSeatZerosCard([0, 700, 1300], [1, 1200, 1300])[1]).toBeGreaterThan(0.9);
});

test('an arm that lays a second card with no other near is still credited', () => {
  expect(afterSeatZerosCard([0, 700, 1300])[0]).toBeGreaterThan(0.99);
});

test('an arm that went and came back counts in full', () => {
  const [back] = afterSeatZerosCard([0, 700, 900], [0, 1200, 1300], [1, 1200, 1300]);
  expect(back).toBeCloseTo(0.5, 1);
});
