import { dot, plus, times, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Place } from './layout';

/** An arm that reaches a pile. A bearing is in radians, clockwise in the picture from its right. */
export interface Arm {
  bearing: number;
  /** From 0 to 1. */
  plainness: number;
}

const RAYS = 90;
const TAU = 2 * Math.PI;
// In card lengths from the pile's centre.
const HAND = { from: 0.65, to: 1.25 };
const FOREARM = { from: 1.25, to: 2.9 };
const FAINTEST = 0.35;
/** Half the angle that one arm can fill, in rays. */
const HALF_ARM = 6;

export const stepTowards = (bearing: number): Point => ({
  x: Math.cos(bearing),
  y: Math.sin(bearing),
});

export const bearingOf = ({ x, y }: Point): number => Math.atan2(y, x);

/** The shortest turn from one bearing to another. */
export function turnBetween(from: number, to: number): number {
  const [a, b] = [stepTowards(from), stepTowards(to)];
  return Math.atan2(a.x * b.y - a.y * b.x, dot(a, b));
}

/** The share of a stretch of a ray that is not bare table. Null when it lies outside the picture. */
function coverAlong(
  field: MotionField,
  pile: Place,
  step: Point,
  { from, to }: typeof HAND,
): number | null {
  let [cells, covered] = [0, 0];
  for (let pixels = from * pile.size; pixels < to * pile.size; pixels += field.cell) {
    const { x, y } = times(plus(pile.centre, times(step, pixels)), 1 / field.cell);
    if (x < 0 || y < 0 || x >= field.columns || y >= field.rows) break;
    const cell = Math.floor(y) * field.columns + Math.floor(x);
    cells++;
    covered += field.covered[cell] | field.moving[cell];
  }
  return cells > 0 ? covered / cells : null;
}

/** The arms that join a pile to the table's edge now, plainest first. */
export function armsAt(field: MotionField, pile: Place): Arm[] {
  const rays = Array.from({ length: RAYS }, (_, ray) => {
    const step = stepTowards((ray * TAU) / RAYS);
    const hand = coverAlong(field, pile, step, HAND) ?? 0;
    return { hand, forearm: coverAlong(field, pile, step, FOREARM) ?? hand };
  });
  const around = (ray: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, i) => ray + i - reach);
  const at = (ray: number): (typeof rays)[number] => rays[(ray + RAYS) % RAYS];
  const plainness = rays.map((_, ray) => {
    const mean = (part: 'hand' | 'forearm', reach: number): number =>
      around(ray, reach).reduce((sum, i) => sum + at(i)[part], 0) / (2 * reach + 1);
    return Math.sqrt(mean('hand', 3) * mean('forearm', 1));
  });

  const arms: Arm[] = [];
  for (const peak of [...plainness.keys()].sort((a, b) => plainness[b] - plainness[a])) {
    if (plainness[peak] < FAINTEST) break;
    const near = around(peak, HALF_ARM);
    if (near.some((ray) => plainness[(ray + RAYS) % RAYS] > plainness[peak])) continue;
    // A hand is lopsided, so the bearing is the forearm's.
    const weights = near.map((ray) => Math.max(0, at(ray).forearm - at(peak).forearm / 2));
    const total = weights.reduce((sum, weight) => sum + weight);
    const middle = near.reduce((sum, ray, i) => sum + (ray * weights[i]) / total, 0);
    const bearing = (middle * TAU) / RAYS;
    const known = arms.some(
      (arm) => Math.abs(turnBetween(arm.bearing, bearing)) < (HALF_ARM * TAU) / RAYS,
    );
    if (total > 0 && !known) arms.push({ bearing, plainness: plainness[peak] });
  }
  return arms;
}
