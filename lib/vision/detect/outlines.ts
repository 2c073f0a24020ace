import { likeliest, sigmoid, softmax } from '../chances';
import { areaOf, centreOf, distance, isConvex, minus, plus, shiftBetween } from '../image/geometry';
import type { Point, Quad } from '../image/geometry';
import { peakAt, rigidCards, type Peak } from './rigid-card';

/** The locator answers on a grid this many cells wide. Everything here is in cells. */
export const CELLS = 32;
const [HAND, BENEATH] = [3, 4];
/** In log odds. */
const FAINTEST_SECOND = 1.75;
const PEAKS_PER_MAP = 4;
const FAINTEST_PEAK = 0.015;
/** What a corner is worth when it is only implied by the other three. */
const IMPLIED_CORNER = 0.02;
/** What an outline of any shape is worth beside one of the shape that cards have there. */
const ODD_SHAPE = 0.4;

export interface CardMaps {
  topCard: number[];
  indexCorners: number[];
  otherCorners: number[];
}

export interface LocatorMaps extends CardMaps {
  hand: number[];
  /** From a locator that marks it: a second new card, as the top of what lies under the first. */
  beneath?: CardMaps;
}

export interface Outline {
  quad: Quad;
  /** From 0 to 1: how well the corners and the mask agree on it. */
  fit: number;
}

export const cellCentre = (cell: number): Point => ({
  x: (cell % CELLS) + 0.5,
  y: Math.floor(cell / CELLS) + 0.5,
});

/** The cells whose centres lie in a convex, clockwise quad. */
export function cellsIn(quad: Quad): number[] {
  const cells: number[] = [];
  for (let row = 0; row < CELLS; row++) {
    let [left, right] = [Infinity, -Infinity];
    for (let side = 0; side < 4; side++) {
      const from = quad[side];
      const to = quad[(side + 1) & 3];
      const along = (row + 0.5 - from.y) / (to.y - from.y);
      if (!(along >= 0 && along <= 1)) continue;
      const x = from.x + along * (to.x - from.x) - 0.5;
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    const last = Math.min(CELLS - 1, right);
    for (let column = Math.max(0, Math.ceil(left)); column <= last; column++)
      cells.push(row * CELLS + column);
  }
  return cells;
}

export function locatorMaps(answer: Float32Array): LocatorMaps {
  const channels = answer.length / CELLS ** 2;
  const channel = (k: number): number[] => {
    const logits: number[] = [];
    for (let i = k; i < answer.length; i += channels) logits.push(answer[i]);
    return logits;
  };
  const cardFrom = (first: number): CardMaps => ({
    topCard: channel(first).map(sigmoid),
    indexCorners: softmax(channel(first + 1)),
    otherCorners: softmax(channel(first + 2)),
  });
  const second = channels > BENEATH && channel(BENEATH).some((logit) => logit > FAINTEST_SECOND);
  return {
    ...cardFrom(0),
    hand: channel(HAND).map(sigmoid),
    ...(second && { beneath: cardFrom(BENEATH) }),
  };
}

function peaksOf(map: number[]): Peak[] {
  const left = [...map];
  const peaks: Peak[] = [];
  while (peaks.length < PEAKS_PER_MAP) {
    const top = likeliest(left);
    const [column, row] = [top % CELLS, Math.floor(top / CELLS)];
    let [weight, across, down] = [0, 0, 0];
    for (let y = Math.max(0, row - 2); y <= Math.min(CELLS - 1, row + 2); y++) {
      for (let x = Math.max(0, column - 2); x <= Math.min(CELLS - 1, column + 2); x++) {
        // The outer ring counts for little, so that a buried card's corner can't pull this one.
        const mass = left[y * CELLS + x] * ((x - column) ** 2 + (y - row) ** 2 <= 2 ? 1 : 0.5);
        weight += mass;
        across += (x + 0.5) * mass;
        down += (y + 0.5) * mass;
        left[y * CELLS + x] = 0;
      }
    }
    if (weight < FAINTEST_PEAK) break;
    peaks.push({ x: across / weight, y: down / weight, weight });
  }
  return peaks;
}

const pairsOf = (peaks: Peak[]): [Peak, Peak][] =>
  peaks.flatMap((first, i) => peaks.slice(i + 1).map((second): [Peak, Peak] => [first, second]));

const opposite = (corner: Peak, [a, c]: [Peak, Peak]): [Peak, Peak] => [
  corner,
  peakAt(minus(plus(a, c), corner), IMPLIED_CORNER),
];

function overlapWithMask(quad: Quad, mask: number[], maskArea: number): number {
  let shared = 0;
  for (const cell of cellsIn(quad)) if (mask[cell] > 0.05) shared += mask[cell];
  return shared / (areaOf(quad) + maskArea - shared);
}

function cornerFit(corners: Peak[]): number {
  const weights = corners.map(({ weight }) => 2 * Math.max(weight, IMPLIED_CORNER));
  return Math.min(1, weights.reduce((a, b) => a * b) ** 0.25);
}

function anyShapes(index: Peak[], other: Peak[]): Outline[] {
  const diagonals = [
    ...pairsOf(index).flatMap((ac) =>
      [...pairsOf(other), ...other.map((b) => opposite(b, ac))].map((bd) => [ac, bd]),
    ),
    ...pairsOf(other).flatMap((bd) => index.map((a) => [opposite(a, bd), bd])),
  ];
  return diagonals.flatMap(([[a, c], [b, d]]) => {
    const quad: Quad = areaOf([a, b, c, d]) > 0 ? [a, b, c, d] : [a, d, c, b];
    if (!isConvex(quad) || areaOf(quad) < 12) return [];
    // A card's diagonals nearly halve each other, even in perspective.
    const skew = distance(centreOf([a, c]), centreOf([b, d])) / Math.sqrt(areaOf(quad));
    return [{ quad, fit: cornerFit([a, b, c, d]) * Math.exp(-((skew / 0.22) ** 2)) }];
  });
}

const isDistinct = ({ quad }: Outline, i: number, all: Outline[]): boolean =>
  all.slice(0, i).every((better) => shiftBetween(better.quad, quad) > 0.05);

/** The likely outlines of the top card, best first. In a view from above, its `length` helps. */
export function outlinesIn(maps: CardMaps, length?: number): Outline[] {
  const [index, other] = [peaksOf(maps.indexCorners), peaksOf(maps.otherCorners)];
  const rigid = length ? rigidCards(index, other, length) : [];
  const shaped = [
    ...rigid.map((corners) => ({ quad: corners as Point[] as Quad, fit: cornerFit(corners) })),
    ...anyShapes(index, other).map(({ quad, fit }) => ({
      quad,
      fit: length ? fit * ODD_SHAPE : fit,
    })),
  ];
  const maskArea = maps.topCard.reduce((a, b) => a + b);
  const byFit = (a: Outline, b: Outline): number => b.fit - a.fit;
  return shaped
    .sort(byFit)
    .slice(0, 20)
    .filter(isDistinct)
    .slice(0, 6)
    .map(({ quad, fit }) => ({ quad, fit: fit * overlapWithMask(quad, maps.topCard, maskArea) }))
    .sort(byFit);
}
