import { median } from '../chances';
import { mapQuad, minus, type Point, type Quad } from './geometry';
import type { Picture } from './picture';
import { levelsOf, samplePatch, type Levels, type Patch } from './sampling';

/** A copy of part of a frame, and where its top left corner was. */
export interface Excerpt extends Picture {
  origin: Point;
}

export function excerptOf(frame: Picture, centre: Point, reach: number): Excerpt {
  const span = (middle: number, limit: number): [number, number] => {
    const from = Math.max(0, Math.min(limit - 2, Math.round(middle - reach)));
    return [from, Math.max(2, Math.min(limit, Math.round(middle + reach)) - from)];
  };
  const [[x, width], [y, height]] = [span(centre.x, frame.width), span(centre.y, frame.height)];
  const data = new Uint8Array(width * height * 4);
  for (let row = 0; row < height; row++) {
    const from = ((y + row) * frame.width + x) * 4;
    data.set(frame.data.subarray(from, from + width * 4), row * width * 4);
  }
  return { width, height, data, origin: { x, y } };
}

/** Used over and over, since fresh memory costs as much as filling it. */
let spares: Float32Array[] = [];

/**
 * What the locator takes: the zone's colours, and how much each pixel differs from an earlier
 * picture. On a deep pile the top card's edge is white on white, but the change outlines it.
 */
export function zoneWithChange(
  picture: Picture,
  zone: Quad,
  side: number,
  earlier?: Excerpt,
): Patch {
  if (spares[0]?.length !== side * side * 3)
    spares = [0, 1].map(() => new Float32Array(side * side * 3));
  const now = samplePatch(picture, zone, side, side, spares[0]).values;
  const there = earlier && mapQuad(zone, (corner) => minus(corner, earlier.origin));
  const before = there ? samplePatch(earlier, there, side, side, spares[1]).values : now;
  const gains = [0, 1, 2].map((k) => {
    const ratios: number[] = [];
    for (let i = k; i < now.length; i += 3 * 53) ratios.push((now[i] + 1) / (before[i] + 1));
    return median(ratios);
  });
  const values = sideBySide(now, before, gains, levelsOf(now));
  return { width: side, height: side, channels: 4, values };
}

function sideBySide(
  now: Float32Array,
  before: Float32Array,
  [red, green, blue]: number[],
  { mean, scale }: Levels,
): Float32Array {
  const values = new Float32Array((now.length / 3) * 4);
  for (let i = 0, to = 0; i < now.length; i += 3, to += 4) {
    values[to] = (now[i] - mean) * scale;
    values[to + 1] = (now[i + 1] - mean) * scale;
    values[to + 2] = (now[i + 2] - mean) * scale;
    const change =
      Math.abs(now[i] - before[i] * red) +
      Math.abs(now[i + 1] - before[i + 1] * green) +
      Math.abs(now[i + 2] - before[i + 2] * blue);
    values[to + 3] = (change * scale) / 3;
  }
  return values;
}
