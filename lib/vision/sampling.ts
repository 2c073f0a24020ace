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

/** A row of a patch: its place among the values, and where it starts and steps in the picture, over `w`. */
type Row = Record<'from' | 'until' | 'x' | 'y' | 'w' | 'dx' | 'dy' | 'dw', number>;

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
/** Shrinking by more than this averages whole pixels, or fine patterns would alias. */
const BLENDED_UP_TO = 1.9;
const MOST_TAPS = 6;
/** The most pixels from one tap to the next. */
const TAP_WIDTH = 1.3;
/** Keeps the noise of a flat picture from being blown up. Training uses the same. */
const SPREAD_FLOOR = 4;

const within = (value: number, last: number): number =>
  value > 0 ? (value < last ? value : last) : 0;

/** One row, each pixel blended from the four nearest. Red and blue share one integer. */
function blendRow(picture: Picture, pixels: Int32Array, row: Row, values: Float32Array): void {
  const { width, height } = picture;
  let { x, y, w } = row;
  const { dx, dy, dw } = row;
  for (let to = row.from; to < row.until; to += 3, x += dx, y += dy, w += dw) {
    // In sixteenths of a pixel.
    const scale = 16 / w;
    const column = within((x * scale - 8) | 0, 16 * width - 17);
    const depth = within((y * scale - 8) | 0, 16 * height - 17);
    const at = (depth >> 4) * width + (column >> 4);
    const p = pixels[at];
    const q = pixels[at + 1];
    const r = pixels[at + width];
    const s = pixels[at + width + 1];
    const ws = (column & 15) * (depth & 15);
    const wq = ((column & 15) << 4) - ws;
    const wr = ((depth & 15) << 4) - ws;
    const wp = 256 - ws - wq - wr;
    const redBlue =
      (Math.imul(p & RED_BLUE, wp) +
        Math.imul(q & RED_BLUE, wq) +
        Math.imul(r & RED_BLUE, wr) +
        Math.imul(s & RED_BLUE, ws)) |
      0;
    const green = (p & GREEN) * wp + (q & GREEN) * wq + (r & GREEN) * wr + (s & GREEN) * ws;
    values[to] = (redBlue & 0xffff) * (1 / 256);
    values[to + 1] = green * (1 / 65536);
    values[to + 2] = (redBlue >>> 16) * (1 / 256);
  }
}

/** One row, each pixel the mean of the whole pixels at its `taps`. */
function averageRow(
  picture: Picture,
  pixels: Int32Array,
  row: Row,
  values: Float32Array,
  taps: Int32Array,
): void {
  const { width, height } = picture;
  const share = 2 / taps.length;
  let { x, y, w } = row;
  const { dx, dy, dw } = row;
  for (let to = row.from; to < row.until; to += 3, x += dx, y += dy, w += dw) {
    const scale = 16 / w;
    const column = (x * scale) | 0;
    const depth = (y * scale) | 0;
    let redBlue = 0;
    let green = 0;
    for (let tap = 0; tap < taps.length; tap += 2) {
      const line = within((depth + taps[tap + 1]) >> 4, height - 1);
      const pixel = pixels[line * width + within((column + taps[tap]) >> 4, width - 1)];
      redBlue = (redBlue + (pixel & RED_BLUE)) | 0;
      green = (green + (pixel & GREEN)) | 0;
    }
    values[to] = (redBlue & 0xffff) * share;
    values[to + 1] = (green >> 8) * share;
    values[to + 2] = (redBlue >> 16) * share;
  }
}

/** The x and y of each tap from the middle of a patch's pixel, in sixteenths of the picture's. */
function tapsOf(across: Point, down: Point): Int32Array {
  const spread = (step: Point): Point[] => {
    const count = Math.min(MOST_TAPS, Math.ceil(Math.hypot(step.x, step.y) / TAP_WIDTH));
    return Array.from({ length: count }, (_, i) => times(step, 16 * ((i + 0.5) / count - 0.5)));
  };
  const taps = spread(down).flatMap((v) => spread(across).map((u) => plus(u, v)));
  return Int32Array.from(taps.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]));
}

/** Cuts a quad out of a picture. Beyond the picture's edge, the edge is repeated. */
export function samplePatch(picture: Picture, quad: Quad, width: number, height: number): Patch {
  const { a, b, c, d, e, f, g, h } = perspectiveOf(quad);
  const across = times(minus(quad[1], quad[0]), 1 / width);
  const down = times(minus(quad[3], quad[0]), 1 / height);
  const shrink = Math.max(Math.hypot(across.x, across.y), Math.hypot(down.x, down.y));
  const taps = shrink > BLENDED_UP_TO ? tapsOf(across, down) : null;
  const pixels = packedPixels(picture);
  const values = new Float32Array(width * height * 3);
  const [dx, dy, dw] = [a / width, d / width, g / width];
  for (let j = 0; j < height; j++) {
    const v = (j + 0.5) / height;
    const [x, y, w] = [dx / 2 + b * v + c, dy / 2 + e * v + f, dw / 2 + h * v + 1];
    const row = { from: j * width * 3, until: (j + 1) * width * 3, x, y, w, dx, dy, dw };
    if (taps) averageRow(picture, pixels, row, values, taps);
    else blendRow(picture, pixels, row, values);
  }
  return { width, height, values };
}

export type Levels = Record<'mean' | 'scale', number>;

export function levelsOf(values: Float32Array): Levels {
  let sum = 0;
  let squares = 0;
  for (let i = 0; i < values.length; i++) {
    sum += values[i];
    squares += values[i] * values[i];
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
