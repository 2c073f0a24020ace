import { expect, test } from 'vitest';
import { LOOK } from '../../../lib/vision/read/hexal/look';
import { balanceFor, whiteBalanced } from '../../../lib/vision/read/hexal/white-balance';

const INKS = {
  red: [220, 50, 40],
  yellow: [230, 200, 40],
  green: [50, 190, 80],
  blue: [50, 110, 230],
  purple: [180, 70, 210],
};
const [WHITE, DARK] = [Array(3).fill(240), Array(3).fill(30)];
const [WARM, COLD] = [
  [1, 0.75, 0.45],
  [0.7, 0.85, 1],
];

const LENGTH = LOOK.width * LOOK.height * 3;

/** A fifth of the card is ink. */
const lookOf = (paper: number[], ink: number[], lamp: number[]) =>
  Float32Array.from(
    { length: LENGTH },
    (_, i) => (i < LENGTH / 5 ? ink : paper)[i % 3] * lamp[i % 3],
  );

const shown = (paper: number[], lamp: number[]) =>
  Object.entries(INKS).map(([colour, ink]) => ({
    card: `${colour}-star-1`,
    look: lookOf(paper, ink, lamp),
  }));

test('balancing makes the paper white again under a warm lamp', () => {
  const paper = whiteBalanced(lookOf(WHITE, INKS.blue, WARM)).slice(-3);
  expect(Array.from(paper, Math.round)).toEqual(WHITE);
});

test('a deck on white paper is balanced by it, even when taught under two lamps', () => {
  expect(balanceFor(shown(WHITE, WARM))).toBe(whiteBalanced);
  expect(balanceFor([...shown(WHITE, WARM), ...shown(WHITE, COLD)])).toBe(whiteBalanced);
  expect(balanceFor([])).toBe(whiteBalanced);
});

test('on dark paper an ink keeps its colour, and a warm lamp does not make white yellow', () => {
  const balance = balanceFor(shown(DARK, [1, 1, 1]));
  expect(Array.from(balance(lookOf(DARK, INKS.red, [1, 1, 1])).slice(0, 3))).toEqual(INKS.red);
  const [red, , blue] = balance(lookOf(DARK, WHITE, WARM));
  expect(blue / red).toBeGreaterThan(0.75);
});

test('a deck that is all ink is left as it is', () => {
  const inked = Object.values(INKS).map((ink, i) => shown(ink, WARM)[i]);
  expect(balanceFor(inked)(inked[0].look)).toEqual(inked[0].look);
});
