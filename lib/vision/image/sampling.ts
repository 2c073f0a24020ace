import { minus, perspectiveOf, plus, times, type Point, type Quad } from './geometry';
import { packedPixels, type Picture } from './picture';

/** RGB numbers, row by row, as a network takes them. */
export interface Patch {
  width: number;
  height: number;
  /** Three unless stated. */
  channels?: number;
  values: Float32Array;
}

/** Shrinking by more than this averages whole pixels, or fine patterns would alias. */
const BLENDED_UP_TO = 1.9;
const MOST_TAPS = 6;
/** The most pixels from one tap to the next. */
const TAP_WIDTH = 1.3;
/** Over this few pixels of a row, perspective is as good as a straight step. */
const SPAN = 16;
/** Keeps the noise of a flat picture from being blown up. Training uses the same. */
const SPREAD_FLOOR = 4;

/** Part of a patch's row: its place among the values, and where it starts and steps in the picture. */
const span = new Int32Array(6);

// Every reading pays for the next three loops, so they keep to 32-bit integers and literal masks.
// Places are in 4096ths of a pixel, and red and blue share one integer.

/** Each pixel blended from the four nearest. */
function blendSpan(pixels: Int32Array, width: number, height: number, values: Float32Array): void {
  const until = span[1];
  const dx = span[4];
  const dy = span[5];
  const right = ((width << 4) - 17) | 0;
  const bottom = ((height << 4) - 17) | 0;
  for (let to = span[0], x = span[2], y = span[3]; to < until; to = (to + 3) | 0) {
    const column = Math.max(0, Math.min(right, (x - 2048) >> 8));
    const depth = Math.max(0, Math.min(bottom, (y - 2048) >> 8));
    const at = (Math.imul(depth >> 4, width) + (column >> 4)) | 0;
    const p = pixels[at];
    const q = pixels[(at + 1) | 0];
    const r = pixels[(at + width) | 0];
    const s = pixels[(at + width + 1) | 0];
    const ws = Math.imul(column & 15, depth & 15);
    const wq = (((column & 15) << 4) - ws) | 0;
    const wr = (((depth & 15) << 4) - ws) | 0;
    const wp = (256 - ws - wq - wr) | 0;
    const redBlue =
      (Math.imul(p & 0xff00ff, wp) +
        Math.imul(q & 0xff00ff, wq) +
        Math.imul(r & 0xff00ff, wr) +
        Math.imul(s & 0xff00ff, ws)) |
      0;
    const green =
      (Math.imul(p & 0xff00, wp) +
        Math.imul(q & 0xff00, wq) +
        Math.imul(r & 0xff00, wr) +
        Math.imul(s & 0xff00, ws)) |
      0;
    values[to] = (redBlue & 0xffff) * (1 / 256);
    values[(to + 1) | 0] = green * (1 / 65536);
    values[(to + 2) | 0] = (redBlue >>> 16) * (1 / 256);
    x = (x + dx) | 0;
    y = (y + dy) | 0;
  }
}

/** Each pixel the mean of the whole pixels at its `taps`. */
function averageSpan(
  pixels: Int32Array,
  width: number,
  height: number,
  values: Float32Array,
  taps: Int32Array,
): void {
  const until = span[1];
  const dx = span[4];
  const dy = span[5];
  const right = (width - 1) | 0;
  const bottom = (height - 1) | 0;
  const length = taps.length | 0;
  const share = 2 / length;
  for (let to = span[0], x = span[2], y = span[3]; to < until; to = (to + 3) | 0) {
    let redBlue = 0;
    let green = 0;
    for (let tap = 0; tap < length; tap = (tap + 2) | 0) {
      const column = Math.max(0, Math.min(right, (x + taps[tap]) >> 12));
      const line = Math.max(0, Math.min(bottom, (y + taps[(tap + 1) | 0]) >> 12));
      const pixel = pixels[(Math.imul(line, width) + column) | 0];
      redBlue = (redBlue + (pixel & 0xff00ff)) | 0;
      green = (green + (pixel & 0xff00)) | 0;
    }
    values[to] = (redBlue & 0xffff) * share;
    values[(to + 1) | 0] = (green >> 8) * share;
    values[(to + 2) | 0] = (redBlue >> 16) * share;
    x = (x + dx) | 0;
    y = (y + dy) | 0;
  }
}

/** As `averageSpan`, for the usual case in play: four taps, all of them inside the picture. */
function averageFour(
  pixels: Int32Array,
  width: number,
  values: Float32Array,
  taps: Int32Array,
): void {
  const until = span[1];
  const dx = span[4];
  const dy = span[5];
  // The taps lie in two pairs, each on opposite sides of the middle.
  const x0 = taps[0];
  const y0 = taps[1];
  const x1 = taps[2];
  const y1 = taps[3];
  for (let to = span[0], x = span[2], y = span[3]; to < until; to = (to + 3) | 0) {
    const p = pixels[(Math.imul((y + y0) >> 12, width) + ((x + x0) >> 12)) | 0];
    const q = pixels[(Math.imul((y + y1) >> 12, width) + ((x + x1) >> 12)) | 0];
    const r = pixels[(Math.imul((y - y1) >> 12, width) + ((x - x1) >> 12)) | 0];
    const s = pixels[(Math.imul((y - y0) >> 12, width) + ((x - x0) >> 12)) | 0];
    const redBlue = ((p & 0xff00ff) + (q & 0xff00ff) + (r & 0xff00ff) + (s & 0xff00ff)) | 0;
    const green = ((p & 0xff00) + (q & 0xff00) + (r & 0xff00) + (s & 0xff00)) | 0;
    values[to] = (redBlue & 0xffff) * 0.25;
    values[(to + 1) | 0] = (green >> 8) * 0.25;
    values[(to + 2) | 0] = (redBlue >> 16) * 0.25;
    x = (x + dx) | 0;
    y = (y + dy) | 0;
  }
}

/** The x and y of each tap from the middle of a patch's pixel. */
function tapsOf(across: Point, down: Point): Int32Array {
  const spread = (step: Point): Point[] => {
    const count = Math.min(MOST_TAPS, Math.ceil(Math.hypot(step.x, step.y) / TAP_WIDTH));
    return Array.from({ length: count }, (_, i) => times(step, 4096 * ((i + 0.5) / count - 0.5)));
  };
  const taps = spread(down).flatMap((v) => spread(across).map((u) => plus(u, v)));
  return Int32Array.from(taps.flatMap(({ x, y }) => [x, y]));
}

/** Cuts a quad out of a picture. Beyond the picture's edge, the edge is repeated. */
export function samplePatch(
  picture: Picture,
  quad: Quad,
  width: number,
  height: number,
  values: Float32Array = new Float32Array(width * height * 3),
): Patch {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const across = times(minus(quad[1], quad[0]), 1 / width);
  const down = times(minus(quad[3], quad[0]), 1 / height);
  const shrink = Math.max(Math.hypot(across.x, across.y), Math.hypot(down.x, down.y));
  const taps = shrink > BLENDED_UP_TO ? tapsOf(across, down) : null;
  const isInside = ({ x, y }: Point): boolean =>
    Math.min(x, y, picture.width - x, picture.height - y) > shrink;
  const isUsual = taps?.length === 2 * 4 && quad.every(isInside);
  const pixels = packedPixels(picture);
  for (let j = 0; j < height; j++) {
    const v = (j + 0.5) / height;
    for (let i = 0; i < width; i += SPAN) {
      const from = (i + 0.5) / width;
      const until = from + SPAN / width;
      const near = 4096 / (g * from + h * v + 1);
      const far = 4096 / (g * until + h * v + 1);
      span[0] = (j * width + i) * 3;
      span[1] = (j * width + Math.min(width, i + SPAN)) * 3;
      span[2] = (a * from + b * v + c) * near;
      span[3] = (d * from + e * v + f) * near;
      span[4] = ((a * until + b * v + c) * far - span[2]) / SPAN;
      span[5] = ((d * until + e * v + f) * far - span[3]) / SPAN;
      if (isUsual) averageFour(pixels, picture.width, values, taps);
      else if (taps) averageSpan(pixels, picture.width, picture.height, values, taps);
      else blendSpan(pixels, picture.width, picture.height, values);
    }
  }
  return { width, height, values };
}

export type Levels = Record<'mean' | 'scale', number>;

/** Of RGB numbers. */
export function levelsOf(values: Float32Array): Levels {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i += 3) {
    const red = values[i];
    const green = values[i + 1];
    const blue = values[i + 2];
    sum += red + green + blue;
    squares += red * red + green * green + blue * blue;
  }
  const mean = sum / values.length;
  const spread = Math.sqrt(Math.max(0, squares / values.length - mean * mean));
  return { mean, scale: 1 / (spread + SPREAD_FLOOR) };
}

/** Scales numbers in place by their own mean and spread, which undoes exposure. */
export function standardise(values: Float32Array): void {
  const { mean, scale } = levelsOf(values);
  for (let i = 0; i < values.length; i++) values[i] = (values[i] - mean) * scale;
}
