import type { MotionField } from '../vision/motion';
import { stepTowards } from './bearings';
import type { Place } from './layout';

const RAYS = 90;
const TAU = 2 * Math.PI;
/** In card lengths from the pile's centre. A hand nearer than `arrived` is on the pile. */
const WAY = { from: 0.5, arrived: 0.8, to: 2.5 };
/** In card lengths: the least motion along a ray that is a hand, and how deep a hand's front is. */
const [SHORTEST, FRONT] = [0.2, 0.3];
/** In rays: half of what one hand can fill, and the least that its front does. */
const [HALF_HAND, NARROWEST] = [8, 3];

type Motion = Pick<MotionField, 'cell' | 'columns' | 'rows' | 'moving'>;

function nearestMotion({ cell, columns, rows, moving }: Motion, pile: Place, ray: number): number {
  const step = stepTowards((ray * TAU) / RAYS);
  let run = 0;
  for (let pixels = WAY.from * pile.size; pixels < WAY.to * pile.size; pixels += cell) {
    const x = Math.floor((pile.centre.x + step.x * pixels) / cell);
    const y = Math.floor((pile.centre.y + step.y * pixels) / cell);
    if (x < 0 || y < 0 || x >= columns || y >= rows) break;
    run = moving[y * columns + x] ? run + cell : 0;
    if (run >= SHORTEST * pile.size) return (pixels - run) / pile.size;
  }
  return Infinity;
}

/**
 * The bearings of the hands that are on their way to a pile. A left arm can lie just
 * where the neighbour's right arm does, but each hand sets off from in front of its own player.
 */
export function approachesAt(field: Motion, pile: Place): number[] {
  const distances = Array.from({ length: RAYS }, (_, ray) => nearestMotion(field, pile, ray));
  const at = (ray: number): number => distances[(ray + RAYS) % RAYS];
  return distances.flatMap((nearest, ray) => {
    if (nearest < WAY.arrived || nearest === Infinity) return [];
    let [rays, weight, turn] = [0, 0, 0];
    for (let off = -HALF_HAND; off <= HALF_HAND; off++) {
      const behind = at(ray + off) - nearest;
      if (behind < 0 || (behind === 0 && off < 0)) return [];
      if (behind >= FRONT) continue;
      rays++;
      weight += FRONT - behind / 2;
      turn += (FRONT - behind / 2) * off;
    }
    return rays < NARROWEST ? [] : ((ray + turn / weight) * TAU) / RAYS;
  });
}
