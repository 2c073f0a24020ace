import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  areaOf,
  distance,
  mapQuad,
  shiftBetween,
  square,
} from '../../../lib/vision/image/geometry';
import { rigidCards } from '../../../lib/vision/detect/rigid-card';
import { Slant } from '../../../lib/table/slant';

const ORIGIN = { x: 0, y: 0 };
const anyAngle = fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180);

const card = (length: number, angle: number, at = ORIGIN) =>
  mapQuad(square(ORIGIN, length), ({ x, y }) => ({
    x: at.x + 0.7 * x * Math.cos(angle) - y * Math.sin(angle),
    y: at.y + 0.7 * x * Math.sin(angle) + y * Math.cos(angle),
  }));

test('one card, however it lies, shows how a slanted camera sees a square of the table', () => {
  const seen = ({ x, y }) => ({ x: 100 * x + 20 * y, y: 60 * y });
  const unseen = ({ x, y }) => ({ x: (x - y / 3) / 100, y: y / 60 });
  fc.assert(
    fc.property(anyAngle, anyAngle, (lies, turn) => {
      const slant = new Slant(100);
      slant.note(mapQuad(card(1, lies), seen));
      const onTable = mapQuad(square(ORIGIN, 2, turn), (step) => unseen(slant.inScene(step)));
      expect(distance(onTable[0], onTable[1])).toBeCloseTo(2);
      expect(distance(onTable[1], onTable[2])).toBeCloseTo(2);
      expect(areaOf(onTable)).toBeCloseTo(4);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a step in a slanted picture is taken back to the table', () => {
  const slant = new Slant(100);
  slant.note(mapQuad(card(1, 0.4), ({ x, y }) => ({ x: 100 * x, y: 60 * y })));
  expect(distance(slant.fromAbove({ x: 100, y: 60 }), { x: 1, y: 1 })).toBeCloseTo(0);
});

test('any two corners place a card whose length is known', () => {
  const twoCorners = fc.subarray([0, 1, 2, 3], { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(anyAngle, twoCorners, (angle, shown) => {
      const lying = card(17, angle, { x: 15, y: 18 });
      const peaks = (kind: number) =>
        shown.filter((i) => i % 2 === kind).map((i) => ({ ...lying[i], weight: 0.5 }));
      const shifts = rigidCards(peaks(0), peaks(1), 17).map((quad) => shiftBetween(lying, quad));
      expect(Math.min(...shifts)).toBeLessThan(0.001);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('corners that are too far apart for one card place none', () => {
  const peaks = [0, 30].map((x) => ({ x, y: 0, weight: 0.5 }));
  expect(rigidCards(peaks, [], 17)).toEqual([]);
});
