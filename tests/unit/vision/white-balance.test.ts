import { expect, test } from 'vitest';
import type { HexalCard } from '../../../lib/games/hexal/cards';
import { showsWhite, whiteBalanced } from '../../../lib/vision/hexal/white-balance';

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

/** A fifth of the card is ink. */
const lookOf = (paper: number[], ink: number[], lamp: number[]) =>
  Float32Array.from({ length: 300 }, (_, i) => (i < 60 ? ink : paper)[i % 3] * lamp[i % 3]);

const shown = (paper: number[], lamp: number[]) =>
  Object.entries(INKS).map(([colour, ink]) => ({
    card: `${colour}-star-1` as HexalCard,
    look: lookOf(paper, ink, lamp),
  }));

test('balancing makes the paper white again under a warm lamp', () => {
  const paper = whiteBalanced(lookOf(WHITE, INKS.blue, WARM)).slice(-3);
  expect(Array.from(paper, Math.round)).toEqual(WHITE);
});

test('a deck on white paper shows white, even when taught under two lamps', () => {
  expect(showsWhite(shown(WHITE, WARM))).toBe(true);
  expect(showsWhite([...shown(WHITE, WARM), ...shown(WHITE, COLD)])).toBe(true);
});

test('a deck of bright inks on dark paper shows no white', () => {
  expect(showsWhite(shown(DARK, WARM))).toBe(false);
});

test('our own deck, which has no lessons, shows white', () => {
  expect(showsWhite([])).toBe(true);
});
