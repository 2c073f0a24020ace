import { LOOK } from '../../read/hexal/look';

/** One number for each pixel of a look at half its size, row by row. */
export type Sheet = Float32Array;

export const SHEET = { width: LOOK.width / 2, height: LOOK.height / 2 };
const { width: WIDTH, height: HEIGHT } = SHEET;

/** A look's red, green and blue. */
export function sheetsOf(look: Float32Array): Sheet[] {
  const row = LOOK.width * 3;
  return [0, 1, 2].map((channel) => {
    const sheet = new Float32Array(WIDTH * HEIGHT);
    for (let y = 0, to = 0; y < HEIGHT; y++) {
      for (let x = 0, i = 2 * y * row + channel; x < WIDTH; x++, i += 6)
        sheet[to++] = (look[i] + look[i + 3] + look[i + row] + look[i + row + 3]) / 4;
    }
    return sheet;
  });
}

/** The mean of each pixel's neighbours along its row. Rows become columns, so twice does both ways. */
function smoothed(shades: Float32Array, width: number, reach: number): Float32Array {
  const means = new Float32Array(shades.length);
  const height = (shades.length / width) | 0;
  for (let y = 0, row = 0; y < height; y++, row += width) {
    let sum = 0;
    let count = 0;
    for (let x = -reach; x < width; x++) {
      if (x + reach < width) {
        sum += shades[row + x + reach];
        count++;
      }
      if (x > reach) {
        sum -= shades[row + x - reach - 1];
        count--;
      }
      if (x >= 0) means[x * height + y] = sum / count;
    }
  }
  return means;
}

export const blurred = (shades: Float32Array, reach: number, width = WIDTH): Float32Array =>
  smoothed(smoothed(shades, width, reach), shades.length / width, reach);

/** Without a rim of so many pixels, where the table and other cards show. */
export function withoutRim(sheet: Sheet, rim: number): Float32Array {
  const width = WIDTH - 2 * rim;
  const inner = new Float32Array(width * (HEIGHT - 2 * rim));
  for (let y = rim, to = 0; y < HEIGHT - rim; y++)
    for (let x = rim; x < WIDTH - rim; x++) inner[to++] = sheet[y * WIDTH + x];
  return inner;
}

/** Most of a comparison's time goes here, and four sums run side by side. Lengths are multiples of four. */
export function overlap(a: Float32Array, b: Float32Array): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let i = 0; i < a.length; i += 4) {
    first += a[i] * b[i];
    second += a[i + 1] * b[i + 1];
    third += a[i + 2] * b[i + 2];
    fourth += a[i + 3] * b[i + 3];
  }
  return first + second + third + fourth;
}

export function addTo(sum: Float32Array, part: Float32Array, share: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += part[i] * share;
}

/** Scales numbers in place to a length of one, and gives the length that they had. */
export function normalise(shades: Float32Array): number {
  const length = Math.sqrt(overlap(shades, shades)) + 1e-6;
  const scale = 1 / length;
  for (let i = 0; i < shades.length; i++) shades[i] *= scale;
  return length;
}

/** Takes logarithms in place, so that a lamp adds to every pixel alike. The darkest are mostly noise. */
export function toLogs(shades: Float32Array, brightness: number): void {
  const darkest = 0.2 * brightness + 2;
  for (let i = 0; i < shades.length; i++) shades[i] = Math.log(shades[i] + darkest);
}
