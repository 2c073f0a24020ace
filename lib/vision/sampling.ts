import { distance, perspectiveOf, type Quad } from './geometry';
import type { Picture } from './picture';

/** RGB numbers, row by row, as a network takes them. */
export interface Patch {
  width: number;
  height: number;
  values: Float32Array;
}

const MOST_TAPS = 4;
/** Keeps the noise of a flat picture from being blown up. Training uses the same. */
const SPREAD_FLOOR = 4;

/** Cuts a quad out of a picture. Beyond the picture's edge, the edge is repeated. */
export function samplePatch(picture: Picture, quad: Quad, width: number, height: number): Patch {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const { data } = picture;
  const [lastX, lastY, row] = [picture.width - 1.001, picture.height - 1.001, picture.width * 4];
  // Several taps a pixel when shrinking, or fine patterns would alias.
  const shrink = Math.max(distance(quad[0], quad[1]) / width, distance(quad[0], quad[3]) / height);
  const taps = Math.min(MOST_TAPS, Math.max(1, Math.round(shrink - 0.1)));
  const share = 1 / (taps * taps);
  const values = new Float32Array(width * height * 3);
  for (let j = 0; j < height * taps; j++) {
    const v = (j + 0.5) / (height * taps);
    const line = Math.floor(j / taps) * width;
    for (let i = 0; i < width * taps; i++) {
      const u = (i + 0.5) / (width * taps);
      const w = 1 / (g * u + h * v + 1);
      const x = Math.max(0, Math.min(lastX, (a * u + b * v + c) * w - 0.5));
      const y = Math.max(0, Math.min(lastY, (d * u + e * v + f) * w - 0.5));
      const right = x - (x | 0);
      const down = y - (y | 0);
      const from = (y | 0) * row + (x | 0) * 4;
      const to = (line + ((i / taps) | 0)) * 3;
      for (let k = 0; k < 3; k++) {
        const at = from + k;
        const upper = data[at] + (data[at + 4] - data[at]) * right;
        const lower = data[at + row] + (data[at + row + 4] - data[at + row]) * right;
        values[to + k] += (upper + (lower - upper) * down) * share;
      }
    }
  }
  return { width, height, values };
}

/** Scales numbers in place by their own mean and spread, which undoes exposure. */
export function standardise(values: Float32Array): void {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    sum += values[i];
    squares += values[i] * values[i];
  }
  const mean = sum / values.length;
  const spread = Math.sqrt(Math.max(0, squares / values.length - mean * mean));
  const scale = 1 / (spread + SPREAD_FLOOR);
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - mean) * scale;
}
