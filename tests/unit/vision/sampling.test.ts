import { expect, test } from 'vitest';
import { square } from '../../../lib/vision/image/geometry';
import { samplePatch } from '../../../lib/vision/image/sampling';

const SIDE = 200;

/** Red grows to the right and green downwards. Blue is a chequer of single pixels. */
const data = new Uint8Array(SIDE * SIDE * 4).map((_, i) => {
  const [x, y] = [(i >> 2) % SIDE, Math.floor(i / 4 / SIDE)];
  return [x, y, ((x + y) % 2) * 200, 255][i % 4];
});
const picture = { width: SIDE, height: SIDE, data };
const channel = ({ values }, k: number) => [...values.filter((_, i) => i % 3 === k)];

test.each([0.5, 1, 2.5, 6])('each value comes from its own place when shrunk by %d', (shrink) => {
  const patch = samplePatch(picture, square({ x: 100, y: 100 }, 16 * shrink), 16, 16);
  const expected = (cell: number) => 99.5 + (cell - 7.5) * shrink;
  const errors = [
    ...channel(patch, 0).map((red, i) => red - expected(i % 16)),
    ...channel(patch, 1).map((green, i) => green - expected(i >> 4)),
  ];
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.6);
});

test('a fine pattern is averaged, not aliased', () => {
  const blues = channel(samplePatch(picture, square({ x: 100, y: 100 }, 64), 16, 16), 2);
  expect(new Set(blues)).toEqual(new Set([100]));
});

test.each([16, 64])('beyond the picture its edge is repeated, in a zone of %d', (side) => {
  const patch = samplePatch(picture, square({ x: 400, y: -90 }, side), 16, 16);
  expect(Math.min(...channel(patch, 0))).toBeGreaterThan(SIDE - 1.1);
  expect(Math.max(...channel(patch, 1))).toBe(0);
});

test('a zone gives the same values whether or not it reaches beyond the picture', () => {
  const zone = square({ x: 100, y: 100 }, 2.2 * 64, 0.3);
  const cropped = { width: SIDE, height: 150, data: data.subarray(0, SIDE * 150 * 4) };
  const topOf = (from) => samplePatch(from, zone, 64, 64).values.subarray(0, 64 * 32 * 3);
  expect(topOf(cropped)).toEqual(topOf(picture));
});
