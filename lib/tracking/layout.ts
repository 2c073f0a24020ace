import { centreOf, cross, distance, dot, minus, plus, times, type Point } from '../vision/geometry';
import type { FoundStack } from '../vision/stack-finder';

export interface Place {
  centre: Point;
  /** A card's long side there, in pixels. */
  size: number;
}

/** The line of the four stacks, which parts the two seats. */
export interface Row {
  middle: Point;
  /** A unit step from the row towards seat 0. */
  towardsFirstSeat: Point;
}

// In card lengths. From the table's end, the far gaps are foreshortened to half a card.
const NARROWEST_GAP = 0.45;
const WIDEST_GAP = 3;
const MOST_OFF_LINE = 0.5;
/** The centre cards are turned together, so a lone face is more likely in somebody's hand. */
const HALF_TURNED = 0.5;

/** Left to right, or top to bottom when the camera is at the table's end. */
function inReadingOrder<T extends Place>(stacks: T[]): T[] {
  const along = minus(stacks[stacks.length - 1].centre, stacks[0].centre);
  return (Math.abs(along.x) > Math.abs(along.y) ? along.x : along.y) > 0
    ? stacks
    : stacks.toReversed();
}

export function rowThrough(centres: readonly Point[]): Row {
  const [first, last] = [centres[0], centres[centres.length - 1]];
  const along = times(minus(last, first), 1 / (distance(first, last) || 1));
  return { middle: centreOf(centres), towardsFirstSeat: { x: -along.y, y: along.x } };
}

/** How far a point lies from the row, in pixels: positive on seat 0's side. */
export const offRow = (row: Row, point: Point): number =>
  dot(minus(point, row.middle), row.towardsFirstSeat);

export const seatOf = (row: Row, point: Point): number => (offRow(row, point) > 0 ? 0 : 1);

export const towardsSeat = (row: Row, seat: number, from: Point, pixels: number): Point =>
  plus(from, times(row.towardsFirstSeat, seat === 0 ? pixels : -pixels));

/** How unlike a deal four stacks in this order are; infinite if they can't be one. */
export function untidiness(stacks: FoundStack[]): number {
  const sizes = stacks.map(({ size }) => size);
  const size = sizes.reduce((a, b) => a + b) / 4;
  const span = minus(stacks[3].centre, stacks[0].centre);
  const along = times(span, 1 / Math.hypot(span.x, span.y) / size);
  const gaps = [1, 2, 3].map((i) => dot(minus(stacks[i].centre, stacks[i - 1].centre), along));
  const offLine = Math.max(
    ...[1, 2].map((i) => Math.abs(cross(minus(stacks[i].centre, stacks[0].centre), along))),
  );
  const plausible =
    gaps.every((gap) => gap > NARROWEST_GAP && gap < WIDEST_GAP) &&
    offLine < MOST_OFF_LINE &&
    Math.max(...sizes) < 2 * Math.min(...sizes);
  const uneven = Math.log(Math.max(...gaps) / Math.min(...gaps));
  const halfTurned = stacks[1].faceDown !== stacks[2].faceDown ? HALF_TURNED : 0;
  return plausible && uneven < 0.9 ? 2 * offLine + uneven + halfTurned : Infinity;
}

/** The side, centre, centre and side stacks of a deal, if these stacks hold one. */
export function findDeal(stacks: readonly FoundStack[]): FoundStack[] | null {
  let best: { deal: FoundStack[]; untidiness: number } | null = null;
  const sides = stacks.filter(({ faceDown }) => faceDown);
  for (const [i, first] of sides.entries()) {
    for (const last of sides.slice(i + 1)) {
      const others = stacks.filter((stack) => stack !== first && stack !== last);
      for (const deal of others.flatMap((a) => others.map((b) => [first, a, b, last]))) {
        const score = untidiness(deal);
        if (score < (best?.untidiness ?? Infinity)) best = { deal, untidiness: score };
      }
    }
  }
  return best && inReadingOrder(best.deal);
}

/** The face-down stack on this seat's side that lies nearest the row. */
export function findDrawPile(
  stacks: readonly FoundStack[],
  row: Row,
  seat: number,
): FoundStack | undefined {
  const away = ({ centre }: Place): number => Math.abs(offRow(row, centre));
  return stacks
    .filter(
      (stack) =>
        stack.faceDown && seatOf(row, stack.centre) === seat && away(stack) > 0.7 * stack.size,
    )
    .sort((a, b) => away(a) - away(b))[0];
}

/** The stacks within so many card lengths of a place, nearest first. */
export function stacksNear<T extends Place>(
  stacks: readonly T[],
  place: Place,
  within: number,
): T[] {
  const away = ({ centre }: Place): number => distance(centre, place.centre);
  return stacks
    .filter((stack) => away(stack) < within * place.size)
    .sort((a, b) => away(a) - away(b));
}

export function nearest<T extends Place>(
  stacks: readonly T[],
  place: Place,
  within: number,
): T | undefined {
  return stacksNear(stacks, place, within)[0];
}

/** The shift that lays most known stacks on found ones, if it beats staying put: a bumped camera. */
export function cameraShift(
  known: readonly Omit<FoundStack, 'strength'>[],
  found: readonly FoundStack[],
): Point | null {
  const alike = (stack: { faceDown: boolean }): FoundStack[] =>
    found.filter(({ faceDown }) => faceDown === stack.faceDown);
  const votes = (shift: Point): number =>
    known.filter((stack) =>
      nearest(alike(stack), { ...stack, centre: plus(stack.centre, shift) }, 0.4),
    ).length;
  const shifts = known.flatMap((stack) =>
    alike(stack).map(({ centre }) => minus(centre, stack.centre)),
  );
  const [best] = shifts.sort((a, b) => votes(b) - votes(a));
  const enough = Math.max(votes({ x: 0, y: 0 }) + 2, known.length / 2);
  return best && votes(best) >= enough ? best : null;
}
