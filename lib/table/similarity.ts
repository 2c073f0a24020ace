import type { Point } from '../vision/image/geometry';

/** A turn and zoom by the complex number a + ib, and then a shift. It is all that a shaken camera does. */
export type Similarity = Record<'a' | 'b' | 'x' | 'y', number>;

export const UNMOVED: Similarity = { a: 1, b: 0, x: 0, y: 0 };

export const moved = ({ a, b, x, y }: Similarity, point: Point): Point => ({
  x: a * point.x - b * point.y + x,
  y: b * point.x + a * point.y + y,
});

export const zoomOf = ({ a, b }: Similarity): number => Math.hypot(a, b);

export const chained = (first: Similarity, then: Similarity): Similarity => ({
  a: first.a * then.a - first.b * then.b,
  b: first.a * then.b + first.b * then.a,
  ...moved(then, first),
});

export function undone({ a, b, x, y }: Similarity): Similarity {
  const square = a * a + b * b;
  const turn = { a: a / square, b: -b / square, x: 0, y: 0 };
  return { ...turn, ...moved(turn, { x: -x, y: -y }) };
}
