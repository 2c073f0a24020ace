import { centreOf, dot, minus, type Point } from '../vision/geometry';
import type { MotionField } from '../vision/motion';
import type { Place, Row } from './layout';

// In card lengths.
const START_RADIUS = 0.45;
const ARM_LENGTH = 1.5;
const LONGEST_PATH = 2.6;
/** A path that wanders is more likely the other player's arm, met by way of the other pile. */
const DETOUR_COST = 0.7;
const APPROACH_RADIUS = 1.3;

/**
 * How plainly an arm joins a pile to each seat, from 0 to 1. It floods outwards from the pile
 * through the cells that move or differ from the settled table.
 */
export function armReach(field: MotionField, row: Row, pile: Place): [number, number] {
  const { columns, rows, covered, moving } = field;
  const reach: [number, number] = [0, 0];
  let front = field
    .cellsWithin(pile.centre, START_RADIUS * pile.size)
    .filter((cell) => covered[cell]);
  const reached = new Set(front);
  for (
    let path = START_RADIUS;
    front.length > 0 && path < LONGEST_PATH;
    path += field.cell / pile.size
  ) {
    const next: number[] = [];
    for (const cell of front) {
      const [x, y] = [cell % columns, Math.floor(cell / columns)];
      const out = dot(minus(field.centreOf(cell), pile.centre), row.towardsFirstSeat) / pile.size;
      const atEdge = x === 0 || y === 0 || x === columns - 1 || y === rows - 1;
      const progress =
        atEdge && Math.abs(out) > 0.6 ? ARM_LENGTH : Math.min(Math.abs(out), ARM_LENGTH);
      const plainness = (progress - DETOUR_COST * Math.max(0, path - Math.abs(out))) / ARM_LENGTH;
      const seat = out > 0 ? 0 : 1;
      reach[seat] = Math.max(reach[seat], plainness);
      if (atEdge) continue;
      for (const neighbour of [cell - 1, cell + 1, cell - columns, cell + columns]) {
        if (!(covered[neighbour] || moving[neighbour]) || reached.has(neighbour)) continue;
        reached.add(neighbour);
        next.push(neighbour);
      }
    }
    front = next;
  }
  return reach;
}

/**
 * Where the motion round a pile lies, along the line to each seat, in card lengths. It shows an
 * arm that is too like the table in colour to be followed.
 */
export function approachTo(field: MotionField, pile: Place, towardsSeats: Point[]): number[] {
  const moving = field
    .cellsWithin(pile.centre, APPROACH_RADIUS * pile.size)
    .filter((cell) => field.moving[cell])
    .map((cell) => field.centreOf(cell));
  const offset = minus(moving.length > 0 ? centreOf(moving) : pile.centre, pile.centre);
  return towardsSeats.map((step) => dot(offset, step) / pile.size);
}
