/** A place in a picture, in pixels from its top left edge. */
export interface Point {
  x: number;
  y: number;
}

/** A card's corners, clockwise from one that holds an index. */
export type Quad = [Point, Point, Point, Point];

/** A card's width over its length; poker and bridge sizes lie either side. */
export const CARD_ASPECT = 0.7;

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, k: number): Point => ({ x: a.x * k, y: a.y * k });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const between = (a: Point, b: Point, share: number): Point =>
  plus(a, times(minus(b, a), share));
export const centreOf = (points: readonly Point[]): Point =>
  times(points.reduce(plus), 1 / points.length);

export const mapQuad = (quad: Quad, move: (corner: Point) => Point): Quad => quad.map(move) as Quad;

/** Positive when the corners run clockwise. */
export const areaOf = ([a, b, c, d]: Quad): number => cross(minus(c, a), minus(d, b)) / 2;

/** The long side of an unslanted card of the same area: the table's unit of length. */
export const sizeOf = (quad: Quad): number => Math.sqrt(Math.abs(areaOf(quad)) / CARD_ASPECT);

export function contains(quad: Quad, { x, y }: Point): boolean {
  for (let i = 0; i < 4; i++) {
    const from = quad[i];
    const to = quad[(i + 1) & 3];
    if (!((to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x))) return false;
  }
  return true;
}

export const isConvex = (quad: Quad): boolean =>
  quad.every(
    (corner, i) => cross(minus(quad[(i + 1) % 4], corner), minus(quad[(i + 2) % 4], corner)) > 0,
  );

/** How far the corners moved on average, in card lengths. A half turn is no move. */
export function shiftBetween(a: Quad, b: Quad): number {
  const mean = (turn: number): number =>
    a.reduce((sum, corner, i) => sum + distance(corner, b[(i + turn) % 4]), 0) / 4;
  return Math.min(mean(0), mean(2)) / sizeOf(a);
}

export function square(centre: Point, side: number, angle = 0): Quad {
  const across = times({ x: Math.cos(angle), y: Math.sin(angle) }, side / 2);
  const down = { x: -across.y, y: across.x };
  const corner = (u: number, v: number): Point =>
    plus(centre, plus(times(across, u), times(down, v)));
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** x = (a u + b v + c) / w and y = (d u + e v + f) / w, where w = g u + h v + 1. */
export type Perspective = Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h', number>;

/** The map from the unit square onto a quad. */
export function perspectiveOf([p0, p1, p2, p3]: Quad): Perspective {
  const [right, left] = [minus(p1, p2), minus(p3, p2)];
  const skew = minus(plus(p0, p2), plus(p1, p3));
  const g = cross(skew, left) / cross(right, left);
  const h = cross(right, skew) / cross(right, left);
  const [u, v] = [minus(times(p1, 1 + g), p0), minus(times(p3, 1 + h), p0)];
  return { a: u.x, b: v.x, c: p0.x, d: u.y, e: v.y, f: p0.y, g, h };
}

export function project({ a, b, c, d, e, f, g, h }: Perspective, { x: u, y: v }: Point): Point {
  const w = g * u + h * v + 1;
  return { x: (a * u + b * v + c) / w, y: (d * u + e * v + f) / w };
}

/** Where a card or a stack lies. */
export interface Place {
  centre: Point;
  /** A card's long side there. */
  size: number;
}

/** The nearest of the places that lie within so many card lengths of this one. */
export function nearest<T extends Place>(
  places: readonly T[],
  place: Place,
  within: number,
): T | undefined {
  const away = ({ centre }: Place): number => distance(centre, place.centre);
  return places
    .filter((other) => away(other) < within * place.size)
    .sort((a, b) => away(a) - away(b))[0];
}

/** In radians, clockwise in the picture from its right. */
export const bearingOf = ({ x, y }: Point): number => Math.atan2(y, x);

export const stepTowards = (bearing: number, length = 1): Point => ({
  x: length * Math.cos(bearing),
  y: length * Math.sin(bearing),
});
