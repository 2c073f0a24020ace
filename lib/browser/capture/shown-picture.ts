import type { Scoresheet } from '../../log';
import type { TableView } from '../../pipeline/table-view';
import { centreOf, type Point } from '../../vision/image/geometry';
import type { Picture } from '../../vision/image/picture';

/** A part of a picture, in its pixels. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A round part of the picture that may be shown during play. */
export interface Spot {
  centre: Point;
  radius: number;
}

/** In card lengths. A card's corner is 0.61 from its middle, and a pile is never quite square. */
const RADIUS = 0.68;
/** The grey, out of 255, that stands for the rest of the room. */
export const HIDDEN_GREY = 38;

/**
 * The centre and side piles. Hands are held over the draw piles, and a stack that has no place in
 * the game may be a hand that was put down. With the table lost, anything may be where the piles were.
 */
export function shownSpots(view: TableView | null): Spot[] {
  if (!view || view.state === 'blind') return [];
  return view.stacks
    .filter(({ role }) => role === 'centre' || role === 'side')
    .flatMap(({ centre, size, outline }) =>
      [centre, ...(outline ? [centreOf(outline)] : [])].map((middle) => ({
        centre: middle,
        radius: RADIUS * size,
      })),
    );
}

/** The camera is being aimed for as long as it has found no table, unless a game is on. */
export function isAiming({ lines, result, gathered }: Scoresheet, view: TableView | null): boolean {
  const isOn = lines.length > 0 && !gathered && (!result || result.provisional);
  return !isOn && (!view || view.state === 'searching');
}

/**
 * A copy of what may be shown or kept of a frame: all of it while `aiming`, and otherwise only the
 * stacks, in their places, on grey. `crop` must lie within the frame.
 */
export function shownPicture(
  frame: Picture,
  view: TableView | null,
  aiming = false,
  { x, y, width, height }: Crop = { x: 0, y: 0, width: frame.width, height: frame.height },
): Picture {
  const data = new Uint8ClampedArray(width * height * 4);
  const [grey] = new Uint32Array(Uint8Array.of(HIDDEN_GREY, HIDDEN_GREY, HIDDEN_GREY, 255).buffer);
  new Uint32Array(data.buffer).fill(grey);
  const spots = aiming ? [{ centre: { x, y }, radius: Infinity }] : shownSpots(view);
  for (const { centre, radius } of spots) {
    const bottom = Math.min(y + height - 1, centre.y + radius);
    for (let row = Math.max(y, Math.ceil(centre.y - radius)); row <= bottom; row++) {
      const reach = Math.sqrt(radius ** 2 - (row - centre.y) ** 2);
      const left = Math.max(x, Math.ceil(centre.x - reach));
      const right = Math.min(x + width, Math.floor(centre.x + reach));
      if (!(right > left)) continue;
      const from = row * frame.width;
      const pixels = frame.data.subarray((from + left) * 4, (from + right) * 4);
      data.set(pixels, ((row - y) * width + left - x) * 4);
    }
  }
  return { width, height, data };
}
