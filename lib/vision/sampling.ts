import { distance, perspectiveOf, type Quad } from './geometry';
import { packedPixels, type Picture } from './picture';

/** RGB numbers, row by row, as a network takes them. */
export interface Patch {
  width: number;
  height: number;
  /** Three unless stated. */
  channels?: number;
  values: Float32Array;
}

const MOST_TAPS = 4;
/** A blended tap stands for about this many pixels each way. */
const TAP_WIDTH = 1.9;
/** Keeps the noise of a flat picture from being blown up. Training uses the same. */
const SPREAD_FLOOR = 4;

/** Cuts a quad out of a picture. Beyond the picture's edge, the edge is repeated. */
export function samplePatch(picture: Picture, quad: Quad, width: number, height: number): Patch {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const pixels = packedPixels(picture);
  const row = picture.width;
  const lastX = picture.width - 1.001;
  const lastY = picture.height - 1.001;
  // Several taps a pixel when shrinking, or fine patterns would alias.
  const shrink = Math.max(distance(quad[0], quad[1]) / width, distance(quad[0], quad[3]) / height);
  const taps = Math.min(MOST_TAPS, Math.ceil(shrink / TAP_WIDTH));
  const [across, down] = [1 / (width * taps), 1 / (height * taps)];
  const share = 1 / (taps * taps * 256);
  const values = new Float32Array(width * height * 3);
  for (let j = 0; j < height * taps; j++) {
    const v = (j + 0.5) * down;
    const line = Math.floor(j / taps) * width;
    for (let i = 0; i < width * taps; i++) {
      const u = (i + 0.5) * across;
      const w = 1 / (g * u + h * v + 1);
      const x = (a * u + b * v + c) * w - 0.5;
      const y = (d * u + e * v + f) * w - 0.5;
      // In sixteenths of a pixel, so that red and blue can be blended in one integer.
      const column = ((x > 0 ? (x < lastX ? x : lastX) : 0) * 16) | 0;
      const depth = ((y > 0 ? (y < lastY ? y : lastY) : 0) * 16) | 0;
      const at = (depth >> 4) * row + (column >> 4);
      let redBlue = 0;
      let green = 0;
      for (let corner = 0; corner < 4; corner++) {
        const pixel = pixels[at + (corner & 1) + (corner >> 1) * row];
        const weight =
          (corner & 1 ? column & 15 : 16 - (column & 15)) *
          (corner >> 1 ? depth & 15 : 16 - (depth & 15));
        redBlue = (redBlue + Math.imul(pixel & 0xff00ff, weight)) | 0;
        green += ((pixel >> 8) & 0xff) * weight;
      }
      const to = (line + ((i / taps) | 0)) * 3;
      values[to] += (redBlue & 0xffff) * share;
      values[to + 1] += green * share;
      values[to + 2] += (redBlue >>> 16) * share;
    }
  }
  return { width, height, values };
}

/** Scales numbers in place by their own mean and spread, which undoes exposure. Returns the scale. */
export function standardise(values: Float32Array): number {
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
  return scale;
}
