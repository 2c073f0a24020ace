import { expect, test } from 'vitest';
import { between, seededRandom } from '@/lib/games/random';
import { approachesAt } from '@/lib/tracking/approaches';
import { armsAt, turnBetween } from '@/lib/tracking/bearings';
import { Seating } from '@/lib/tracking/seating';
import { MotionField } from '@/lib/vision/motion';

const DEGREE = Math.PI / 180;
const PILE = { centre: { x: 320, y: 240 }, size: 70 };

/** A bare table, and then arms from these bearings, in degrees, that stop `short` pixels from its middle. */
function tableWithArms(degrees, short = 0) {
  const [width, height] = [640, 480];
  const field = new MotionField(width, height);
  const data = new Uint8Array(width * height * 4).fill(90);
  field.update({ width, height, data }, 0);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [(pixel % width) - 320, Math.floor(pixel / width) - 240];
    const onArm = (bearing) =>
      x * Math.cos(bearing) + y * Math.sin(bearing) > short &&
      Math.abs(y * Math.cos(bearing) - x * Math.sin(bearing)) < 25;
    if (degrees.some((angle) => onArm(angle * DEGREE))) data.fill(200, pixel * 4, pixel * 4 + 4);
  }
  field.update({ width, height, data }, 33);
  return field;
}

test.each([[[]], [[0]], [[101]], [[358]], [[30, 80]], [[90, 270]]])(
  'finds arms at %j',
  (degrees) => {
    const seen = armsAt(tableWithArms(degrees), PILE).map(({ bearing }) => bearing);
    expect(seen).toHaveLength(degrees.length);
    for (const angle of degrees) {
      const off = Math.min(
        ...seen.map((bearing) => Math.abs(turnBetween(bearing, angle * DEGREE))),
      );
      expect(off).toBeLessThan(3 * DEGREE);
    }
  },
);

test('finds a hand on its way to the pile, and not one that has arrived', () => {
  const [seen, ...others] = approachesAt(tableWithArms([200], 100), PILE);
  expect(Math.abs(turnBetween(seen, 200 * DEGREE))).toBeLessThan(3 * DEGREE);
  expect([others, approachesAt(tableWithArms([200]), PILE)]).toEqual([[], []]);
});

const credit = (seating, degrees) => seating.credit([{ bearing: degrees * DEGREE, chance: 1 }]);

/** For each seat, the seats that its last cards were surely credited to. */
function creditsOver(seating, arms) {
  const random = seededRandom(8);
  const credited = arms.map(() => new Set());
  for (let card = 0; card < 16 * arms.length; card++) {
    const seat = (card * 5) % arms.length;
    const chances = credit(seating, arms[seat] + between(-5, 5, random));
    if (card >= 8 * arms.length) credited[seat].add(chances.findIndex((chance) => chance > 0.7));
  }
  return credited.map((seats) => [...seats]);
}

test('learns a left-hander whose arm lies nearer to the next place than to their own', () => {
  const places = [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => 90 + 45 * seat);
  const arms = places.map((place, seat) => place + (seat === 2 ? 13 : -12));
  const seating = new Seating(
    8,
    places.map((place) => place * DEGREE),
  );
  expect(creditsOver(seating, arms)).toEqual(places.map((_, seat) => [seat]));
});

test('tells a left arm from a right one at the same bearing, by where each hand came from', () => {
  const [seating, random] = [new Seating(8), seededRandom(3)];
  const seats = Array.from({ length: 64 }, (_, card) => (card * 3) % 8);
  const credited = seats.map((seat) => {
    const place = 90 + 45 * seat + between(-4, 4, random);
    const bearing = (place + (seat === 2 ? 23 : -22)) * DEGREE;
    const chances = seating.credit([{ bearing, approaches: [place * DEGREE], chance: 1 }]);
    return chances.findIndex((chance) => chance > 0.9);
  });
  expect(credited.slice(8)).toEqual(seats.slice(8));
});

test('credits a card by the side it was held from when its arm went unseen', () => {
  const seating = new Seating(4);
  creditsOver(seating, [78, 168, 258, 348]);
  const held = (degrees) =>
    seating.credit([{ bearing: null, chance: 1 }], { bearing: degrees * DEGREE, firmness: 1 });
  expect(Math.min(held(170)[1], held(345)[3])).toBeGreaterThan(0.95);
});

test('tells players apart, in their order, when nobody has said where they sit', () => {
  const credited = creditsOver(new Seating(4), [130, 225, 310, 45]).flat();
  expect(credited).toEqual([0, 1, 2, 3].map((seat) => (credited[0] + seat) % 4));
});

test('settles on one numbering when the first arm came from between two players', () => {
  const arms = [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => 100 + 45 * seat);
  const seating = new Seating(8);
  credit(seating, 78);
  const surest = [...arms, ...arms, ...arms].map((arm) => Math.max(...credit(seating, arm)));
  expect(Math.min(...surest.slice(-8))).toBeGreaterThan(0.9);
});

test('names nobody for an arm midway between two neighbours', () => {
  const arms = [0, 1, 2, 3, 4, 5, 6, 7].map((seat) => 82 + 45 * seat);
  const seating = new Seating(8);
  creditsOver(seating, arms);
  const [first, second] = credit(seating, 104.5);
  expect(Math.max(first, second)).toBeLessThan(0.7);
  expect(first + second).toBeGreaterThan(0.95);
});
