import { packedPixels, type Picture } from '../vision/image/picture';

/** A card of the smallest size that can be read is then ten cells long. */
const CELLS_ACROSS = 160;
/** A cell is the mean of this many pixels across and down. */
const TAPS = 4;

/** A frame shrunk to a grid of cells, which is all that most frames cost. */
export class Thumbnail {
  readonly columns: number;
  readonly rows: number;
  /** The RGB of each cell. */
  readonly colours: Float32Array;
  /** Pixels to a cell in the latest frame. */
  cell = 1;
  /** The level of the brightest hundredth of it, from 0 to 255. */
  brightness = 0;
  /** The share of the cells that are not exactly as in the frame before. */
  renewed = 1;

  constructor({ width, height }: Picture) {
    const cell = Math.max(width, height) / CELLS_ACROSS;
    [this.columns, this.rows] = [width, height].map((side) => Math.round(side / cell));
    this.colours = new Float32Array(this.columns * this.rows * 3);
  }

  /** Whether the frame has this grid's shape, whatever its size. */
  suits({ width, height }: Picture): boolean {
    const cell = Math.max(width, height) / CELLS_ACROSS;
    return Math.hypot(width / cell - this.columns, height / cell - this.rows) < 1;
  }

  take(frame: Picture): void {
    const { columns, rows, colours } = this;
    const { width, height } = frame;
    this.cell = Math.max(width, height) / CELLS_ACROSS;
    const pixels = packedPixels(frame);
    const taps = new Int32Array(columns * TAPS).map((_, tap) => (tap * width) / columns / TAPS);
    const levels = new Uint32Array(256);
    let renewed = 0;
    for (let row = 0; row < rows; row++) {
      const line = (tap: number): number =>
        Math.floor(((row + tap / TAPS) * height) / rows) * width;
      const lines = Int32Array.of(line(0), line(1), line(2), line(3));
      renewed += shrinkRow(pixels, lines, taps, colours, row * columns * 3, levels);
    }
    this.renewed = renewed / (columns * rows);
    this.brightness = 256;
    for (let brighter = 0; brighter < (columns * rows) / 100;)
      brighter += levels[--this.brightness];
  }
}

/** Returns how many cells changed. Red and blue share one integer, since every frame pays for this. */
function shrinkRow(
  pixels: Int32Array,
  lines: Int32Array,
  taps: Int32Array,
  colours: Float32Array,
  from: number,
  levels: Uint32Array,
): number {
  const a = lines[0];
  const b = lines[1];
  const c = lines[2];
  const d = lines[3];
  let changed = 0;
  for (let u = 0, to = from | 0; u < taps.length; to = (to + 3) | 0) {
    let redBlue = 0;
    let green = 0;
    for (const until = (u + 4) | 0; u < until; u = (u + 1) | 0) {
      const x = taps[u];
      const p = pixels[(a + x) | 0];
      const q = pixels[(b + x) | 0];
      const r = pixels[(c + x) | 0];
      const s = pixels[(d + x) | 0];
      redBlue = (redBlue + (p & 0xff00ff) + (q & 0xff00ff) + (r & 0xff00ff) + (s & 0xff00ff)) | 0;
      green = (green + (p & 0xff00) + (q & 0xff00) + (r & 0xff00) + (s & 0xff00)) | 0;
    }
    const mean = (green >> 8) * (1 / 16);
    if (colours[(to + 1) | 0] !== mean) changed++;
    colours[to] = (redBlue & 0xffff) * (1 / 16);
    colours[(to + 1) | 0] = mean;
    colours[(to + 2) | 0] = (redBlue >> 16) * (1 / 16);
    levels[Math.max(redBlue & 0xffff, green >> 8, redBlue >> 16) >> 4]++;
  }
  return changed;
}
