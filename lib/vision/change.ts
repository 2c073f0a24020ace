import { median } from './chances';
import { mapQuad, minus, type Point, type Quad } from './geometry';
import type { Picture } from './picture';
import { samplePatch, standardise, type Patch } from './sampling';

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
  const now = samplePatch(picture, zone, side, side).values;
  const values = new Float32Array(side * side * 4);
  if (earlier) {
    const there = mapQuad(zone, (corner) => minus(corner, earlier.origin));
    const before = samplePatch(earlier, there, side, side).values;
    for (let k = 0; k < 3; k++) {
      const ratios: number[] = [];
      for (let i = k; i < now.length; i += 3 * 53) ratios.push((now[i] + 1) / (before[i] + 1));
      const gain = median(ratios);
      for (let i = 0; i < side * side; i++) {
        values[i * 4 + 3] += Math.abs(now[i * 3 + k] - before[i * 3 + k] * gain) / 3;
      }
    }
  }
  const scale = standardise(now);
  for (let i = 0; i < side * side; i++) {
    for (let k = 0; k < 3; k++) values[i * 4 + k] = now[i * 3 + k];
    values[i * 4 + 3] *= scale;
  }
  return { width: side, height: side, channels: 4, values };
}
