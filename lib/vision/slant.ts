import { median } from './chances';
import {
  CARD_ASPECT,
  mapQuad,
  minus,
  plus,
  square,
  times,
  type Point,
  type Quad,
} from './geometry';

const OUTLINES_KEPT = 9;

/** The symmetric matrix [[xx, xy], [xy, yy]]. It is the same however a card is turned. */
type Stretch = Record<'xx' | 'xy' | 'yy', number>;

/** How the camera sees a card at one place on the table, learned from the cards that lay there. */
export class Slant {
  private stretches: Stretch[] = [];
  private view: Stretch = { xx: 1, xy: 0, yy: 1 };

  get known(): boolean {
    return this.stretches.length > 0;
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

  /** A step on the table, in card lengths, as a step in the picture. */
  inPicture({ x, y }: Point): Point {
    const { xx, xy, yy } = this.view;
    return { x: xx * x + xy * y, y: xy * x + yy * y };
  }

  /** The reverse. */
  onTable({ x, y }: Point): Point {
    const { xx, xy, yy } = this.view;
    return times({ x: yy * x - xy * y, y: xx * y - xy * x }, 1 / (xx * yy - xy ** 2));
  }

  /** Where a square of the table lies in the picture. Its side is in card lengths. */
  square(centre: Point, side: number, angle: number): Quad {
    return mapQuad(square({ x: 0, y: 0 }, side, angle), (step) =>
      plus(centre, this.inPicture(step)),
    );
  }
}

/** The square root of the median stretch, which takes the table to the picture. */
function viewOf(stretches: Stretch[]): Stretch {
  const [xx, xy, yy] = (['xx', 'xy', 'yy'] as const).map((part) =>
    median(stretches.map((stretch) => stretch[part])),
  );
  const area = Math.sqrt(Math.max(0, xx * yy - xy ** 2));
  const scale = 1 / Math.sqrt(xx + yy + 2 * area);
  return { xx: (xx + area) * scale, xy: xy * scale, yy: (yy + area) * scale };
}
