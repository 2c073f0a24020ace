import { cameraShift } from '../tracking/layout';
import type { Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { FoundStack } from '../vision/stack-finder';
import { CORE } from './watched-pile';

/** The camera has not moved if more than this share of the stacks changed in so few of their cells. */
const UNCHANGED = { stacks: 0.25, cells: 0.15 };

/**
 * How far the camera was bumped since the survey `before`, if it was. Stacks can line up with others
 * by chance, most of all those found in a striped cloth, but a bump changes the look of each.
 */
export function bumpBetween(
  before: { found: FoundStack[]; colours: Float32Array },
  found: FoundStack[],
  field: MotionField,
): Point | null {
  const unchanged = before.found.filter(
    ({ centre, size }) =>
      field.changedSince(before.colours, field.cellsWithin(centre, CORE * size)) < UNCHANGED.cells,
  );
  const stayed = unchanged.length > UNCHANGED.stacks * before.found.length;
  return stayed ? null : cameraShift(before.found, found);
}
