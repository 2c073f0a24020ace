import { mapQuad, perspectiveOf, project, square, type Quad } from './geometry';
import type { Picture } from './picture';
import { samplePatch, standardise } from './sampling';

// Mirrored in models/training/render/upright.py.
const WIDTH = 96;
const HEIGHT = 128;
const END_HEIGHT = 72;
const MARGIN = 5;

export const END = { width: WIDTH, height: END_HEIGHT };

/** A card's outline, widened by a margin in pixels of the upright card. */
export function withMargin(outline: Quad, margin = MARGIN): Quad {
  const card = perspectiveOf(outline);
  return mapQuad(square({ x: 0, y: 0 }, 1), ({ x, y }) =>
    project(card, {
      x: 0.5 + x * (1 + (2 * margin) / (WIDTH - 2 * MARGIN)),
      y: 0.5 + y * (1 + (2 * margin) / (HEIGHT - 2 * MARGIN)),
    }),
  );
}

/** Fills `turned` with the start of a look that is turned half round. */
export function upsideDown(
  look: Float32Array,
  turned: Float32Array = new Float32Array(look.length),
): Float32Array {
  for (let to = 0, from = look.length - 3; to < turned.length; to += 3, from -= 3) {
    turned[to] = look[from];
    turned[to + 1] = look[from + 1];
    turned[to + 2] = look[from + 2];
  }
  return turned;
}

/** Used over and over, since fresh memory costs as much as filling it. */
const upright = new Float32Array(WIDTH * HEIGHT * 3);

/** Both ends of a card, each upright with its index at the top left, as the reader takes them. */
export function cardEnds(picture: Picture, outline: Quad): Float32Array {
  samplePatch(picture, withMargin(outline), WIDTH, HEIGHT, upright);
  const end = WIDTH * END_HEIGHT * 3;
  const values = new Float32Array(2 * end);
  values.set(upright.subarray(0, end));
  upsideDown(upright, values.subarray(end));
  standardise(values.subarray(0, end));
  standardise(values.subarray(end));
  return values;
}
