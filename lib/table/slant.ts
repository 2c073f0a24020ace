import { median } from '../vision/chances';
import { CARD_ASPECT, minus, plus, times, type Point, type Quad } from '../vision/image/geometry';

const OUTLINES_KEPT = 9;

/** The symmetric matrix [[xx, xy], [xy, yy]]. It is the same however a card is turned. */
type Stretch = Record<'xx' | 'xy' | 'yy', number>;

/** How the camera sees a card at one place on the table, learned from the cards that lay there. */
export class Slant {
  private stretches: Stretch[] = [];
  private view: Stretch;

  /** Until a card shows otherwise, the camera is overhead and a card is this long. */
  constructor(size: number) {
    this.view = { xx: size, xy: 0, yy: size };
  }

  /** One wrong outline can no longer sway it. */
  get known(): boolean {
    return this.stretches.length > 2;
  }

  /** The long side of an unslanted card of the same area. */
  get size(): number {
    const { xx, xy, yy } = this.view;
    return Math.sqrt(xx * yy - xy ** 2);
  }

  note([a, b, c, d]: Quad): void {
    const across = times(plus(minus(b, a), minus(c, d)), 0.5 / CARD_ASPECT);
    const down = times(plus(minus(d, a), minus(c, b)), 0.5);
    const stretch = {
      xx: across.x ** 2 + down.x ** 2,
      xy: across.x * across.y + down.x * down.y,
      yy: across.y ** 2 + down.y ** 2,
    };
    this.stretches = [...this.stretches, stretch].slice(-OUTLINES_KEPT);
    this.view = viewOf(this.stretches);
  }

  /** A step in card lengths, as seen from above, as a step in the scene. */
  inScene({ x, y }: Point): Point {
    const { xx, xy, yy } = this.view;
    return { x: xx * x + xy * y, y: xy * x + yy * y };
  }

  /** The reverse. */
  fromAbove({ x, y }: Point): Point {
    const { xx, xy, yy } = this.view;
    return times({ x: yy * x - xy * y, y: xx * y - xy * x }, 1 / (xx * yy - xy ** 2));
  }
}

/** The square root of the median stretch, which takes the table to the scene. */
function viewOf(stretches: Stretch[]): Stretch {
  const [xx, xy, yy] = (['xx', 'xy', 'yy'] as const).map((part) =>
    median(stretches.map((stretch) => stretch[part])),
  );
  const area = Math.sqrt(Math.max(0, xx * yy - xy ** 2));
  const scale = 1 / Math.sqrt(xx + yy + 2 * area);
  return { xx: (xx + area) * scale, xy: xy * scale, yy: (yy + area) * scale };
}
