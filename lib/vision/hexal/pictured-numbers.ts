import { valueIndex } from '../../games/hexal/card-names';
import { likeliest, mean, meanPoint } from '../chances';
import { LOOK } from './answer';
import type { Shown } from './white-balance';

const [WIDTH, HEIGHT] = [LOOK.width / 2, LOOK.height / 2];
/** How far an outline may be off. The rim that this leaves out shows other cards anyway. */
const SLACK = 4;
const [INNER_WIDTH, INNER_HEIGHT] = [WIDTH - 2 * SLACK, HEIGHT - 2 * SLACK];
const SHIFTS = Array.from({ length: 2 * SLACK + 1 }, (_, i) => i);
const STARTS = SHIFTS.flatMap((down) => SHIFTS.map((across) => down * WIDTH + across));
/** Shadows are broader than this many pixels each way, and print is finer. */
const SHADOW_REACH = 4;
/** Turns a correlation into log odds. */
const SHARPNESS = 50;

/** The mean of each pixel's neighbours along its row. Rows become columns, so twice does both ways. */
function smoothed(shades: Float32Array, width: number, from: number, to: number): Float32Array {
  const [means, height] = [new Float32Array(shades.length), shades.length / width];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = Math.max(0, x + from);
      const last = Math.min(width - 1, x + to);
      let sum = 0;
      for (let k = first; k <= last; k++) sum += shades[y * width + k];
      means[x * height + y] = sum / (last - first + 1);
    }
  }
  return means;
}

const blurred = (shades: Float32Array, from: number, to: number): Float32Array =>
  smoothed(smoothed(shades, WIDTH, from, to), HEIGHT, from, to);

/** A look at half size, without its lighting. Most inks are bright in one channel, so look alike. */
function printOf(look: Float32Array): Float32Array {
  const sums = new Float32Array(WIDTH * HEIGHT);
  for (let y = 0, i = 0; y < 2 * HEIGHT; y++)
    for (let x = 0; x < 2 * WIDTH; x++, i += 3)
      sums[(y >> 1) * WIDTH + (x >> 1)] += Math.max(look[i], look[i + 1], look[i + 2]);
  const shades = sums.map((sum) => Math.log(sum / 4 + 8));
  const lighting = blurred(shades, -SHADOW_REACH, SHADOW_REACH);
  return blurred(shades, -1, 0).map((shade, i) => shade - lighting[i]);
}

function overlap(print: Float32Array, start: number, inner: number[]): number {
  let sum = 0;
  for (let y = 0, i = 0; y < INNER_HEIGHT; y++)
    for (let x = 0; x < INNER_WIDTH; x++) sum += print[start + y * WIDTH + x] * inner[i++];
  return sum;
}

/** The inner part of a print that begins at `start`, scaled to a length of one. */
function innerOf(print: Float32Array, start: number): number[] {
  const inner: number[] = [];
  for (let y = 0; y < INNER_HEIGHT; y++)
    for (let x = 0; x < INNER_WIDTH; x++) inner.push(print[start + y * WIDTH + x]);
  const length = Math.sqrt(overlap(print, start, inner)) + 1e-6;
  return inner.map((shade) => shade / length);
}

const startOf = (print: Float32Array, usual: number[]): number =>
  STARTS[likeliest(STARTS.map((start) => overlap(print, start, usual)))];

/** Gives the logits of the six numbers by which taught cards a look is most like, pixel by pixel. */
export function picturedNumbers(shown: Shown[]): (look: Float32Array) => number[] {
  const prints = shown.map(({ look }) => printOf(look));
  const linedUp = (usual: number[]) => prints.map((print) => innerOf(print, startOf(print, usual)));
  const rough = meanPoint(prints.map((print) => innerOf(print, SLACK * WIDTH + SLACK)));
  const usual = meanPoint(linedUp(meanPoint(linedUp(rough))));
  const inners = linedUp(usual);
  const byNumber = Array.from({ length: 6 }, (_, value) =>
    inners.filter((_, i) => valueIndex(shown[i].card, 'number') === value),
  );
  return (look) => {
    const print = printOf(look);
    const start = startOf(print, usual);
    const length = overlap(print, start, innerOf(print, start)) + 1e-6;
    return byNumber.map((own) => {
      const likenesses = own.map((inner) => overlap(print, start, inner) / length);
      return SHARPNESS * mean(likenesses.sort((a, b) => b - a).slice(0, 2));
    });
  };
}
