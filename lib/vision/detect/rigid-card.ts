import {
  between,
  CARD_ASPECT,
  cross,
  distance,
  dot,
  mapQuad,
  minus,
  plus,
  square,
  times,
} from '../image/geometry';
import type { Point, Quad } from '../image/geometry';

/** A place where the locator sees a corner, in its cells. */
export interface Peak extends Point {
  weight: number;
}

/** Spreading the point instead is many times slower, and a reading makes hundreds of these. */
export const peakAt = ({ x, y }: Point, weight: number): Peak => ({ x, y, weight });

/** Which corners two peaks may be: either diagonal, a short side or a long one. */
const CORNER_PAIRS = [
  [0, 2],
  [1, 3],
  [0, 1],
  [0, 3],
];
/** In card lengths: how far a peak may be from the corner that it marks. */
const SLACK = 0.12;
const SNAP = 0.08;

/** The card turned and moved so that its corners lie nearest to their peaks. */
function posed(card: Quad, marks: { corner: number; peak: Peak }[]): Quad {
  const total = marks.reduce((sum, { peak }) => sum + peak.weight, 0);
  const mean = (pointOf: (mark: (typeof marks)[number]) => Point): Point =>
    marks.map((mark) => times(pointOf(mark), mark.peak.weight / total)).reduce(plus);
  const [from, to] = [mean(({ corner }) => card[corner]), mean(({ peak }) => peak)];
  const turn = mean(({ corner, peak }) => {
    const [before, after] = [minus(card[corner], from), minus(peak, to)];
    return { x: dot(before, after), y: cross(before, after) };
  });
  const { x: cos, y: sin } = times(turn, 1 / (Math.hypot(turn.x, turn.y) || 1));
  return mapQuad(card, (corner) => {
    const { x, y } = minus(corner, from);
    return plus(to, { x: x * cos - y * sin, y: x * sin + y * cos });
  });
}

/**
 * The ways to lay a card of known length, seen from above, on two of the peaks. Two corners are
 * enough, so it finds a card under a hand, and it can't join the corners of two cards into one.
 * A corner that no peak marks has no weight.
 */
export function rigidCards(index: Peak[], other: Peak[], length: number): Peak[][] {
  const card = mapQuad(square({ x: 0, y: 0 }, length), ({ x, y }) => ({ x: x * CARD_ASPECT, y }));
  const peaksOf = (corner: number): Peak[] => (corner % 2 ? other : index);
  const nearness = (a: Point, b: Point, within: number): number =>
    Math.exp(-((distance(a, b) / (within * length)) ** 2));
  const marksOn = (quad: Quad) =>
    quad.map((point, corner) => ({
      corner,
      peak: peaksOf(corner)
        .map((peak) => peakAt(peak, peak.weight * nearness(peak, point, SLACK)))
        .reduce((a, b) => (b.weight > a.weight ? b : a), peakAt(point, 1e-6)),
    }));

  return CORNER_PAIRS.flatMap(([i, j]) =>
    peaksOf(i).flatMap((first) =>
      peaksOf(j).flatMap((second) => {
        const error = Math.abs(distance(first, second) - distance(card[i], card[j]));
        if (error > 2 * SLACK * length) return [];
        const guess = posed(card, [
          { corner: i, peak: first },
          { corner: j, peak: second },
        ]);
        const quad = posed(card, marksOn(guess));
        return [
          marksOn(quad).map(({ corner, peak }) =>
            peakAt(between(quad[corner], peak, nearness(peak, quad[corner], SNAP)), peak.weight),
          ),
        ];
      }),
    ),
  );
}
