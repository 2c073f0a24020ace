import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraShift, findDeal, rowThrough, seatOf } from '../../../lib/tracking/layout';

const stack = (x: number, y: number, faceDown = true) => ({
  centre: { x, y },
  size: 100,
  faceDown,
  strength: 1,
});
const row = [-180, -60, 60, 180].map((x, i) => stack(x, 0, i === 0 || i === 3));
const drawPiles = [stack(150, 190), stack(-150, -190)];

test('finds the four stacks at any angle, among the draw piles', () => {
  const anyAngle = fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * Math.PI) / 180);
  fc.assert(
    fc.property(anyAngle, (angle) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const turned = [...drawPiles, ...row].map(({ centre: { x, y }, faceDown }) =>
        stack(x * cos - y * sin, x * sin + y * cos, faceDown),
      );
      const order = findDeal(turned)?.map((found) => turned.indexOf(found));
      expect(['2,3,4,5', '5,4,3,2']).toContain(String(order));
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('three stacks, or four that are scattered or face up, are no deal', () => {
  expect(findDeal(row.slice(1))).toBeNull();
  expect(findDeal([row[0], row[3], ...drawPiles])).toBeNull();
  expect(findDeal(row.map((found) => ({ ...found, faceDown: false })))).toBeNull();
});

test('the first seat is the near one', () => {
  const line = rowThrough(row.map(({ centre }) => centre));
  expect(drawPiles.map(({ centre }) => seatOf(line, centre))).toEqual([0, 1]);
});

test('all stacks moving together is a bumped camera, and one alone is not', () => {
  const known = [...row, ...drawPiles];
  const bumped = known.map(({ centre: { x, y }, faceDown }) => stack(x + 70, y - 40, faceDown));
  expect(cameraShift(known, bumped)).toEqual({ x: 70, y: -40 });
  expect(cameraShift(known, [bumped[0], ...known.slice(1)])).toBeNull();
});
