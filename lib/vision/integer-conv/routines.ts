// The inner loops of a convolution in 16-bit integers. Places and lengths are in bytes.
import { advance, assemble, count, int, routine, set, type Code } from './assembler';
import { F32, f32x4, I32, i32, i32x4, V128, v128 } from './assembler';

/** A tile of this many pixels and channels keeps its sums and operands in x86's sixteen registers. */
export const TILE = { pixels: 4, channels: 8 };
/** How many numbers of a row `quantise` and `convolve` each take at a time. */
export const STEP = { quantise: 8, convolve: 2 };
/** Adding this to a small float leaves the nearest integer in its low bits. */
export const ROUNDER = 1.5 * 2 ** 23;
const LOW_HALVES = [0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25, 28, 29];

const each = <T>(length: number, make: (i: number) => T): T[] =>
  Array.from({ length }, (_, i) => make(i));

/** Writes eight floats, the greatest of which is the greatest magnitude from `from` to `until`. */
const largest = routine({ from: I32, until: I32, to: I32 }, ({ from, until, to }, local) => {
  const [at, most] = [local(I32), each(2, () => local(V128))];
  const raise = most.map((lanes, i) =>
    set(lanes, f32x4.max(lanes, f32x4.abs(v128.load(at, 16 * i)))),
  );
  return [
    count(at, { from, until, by: int(32) }, ...raise),
    ...most.map((lanes, i) => v128.store(to, lanes, 16 * i)),
  ];
});

/** Scales rows of floats and rounds them to integers, leaving a `gap` after each row for padding. */
const quantise = routine(
  { from: I32, until: I32, row: I32, to: I32, gap: I32, scale: F32, rounder: F32 },
  ({ from, until, row, to, gap, scale, rounder }, local) => {
    const [start, at] = each(2, () => local(I32));
    const rounded = (offset: number): Code =>
      f32x4.add(f32x4.mul(v128.load(at, offset), f32x4.splat(scale)), f32x4.splat(rounder));
    const oneRow = count(
      at,
      { from: start, until: i32.add(start, row), by: int(32) },
      v128.store(to, v128.shuffle(LOW_HALVES, rounded(0), rounded(16))),
      advance(to, int(16)),
    );
    return [count(start, { from, until, by: row }, oneRow, advance(to, gap))];
  },
);

/** Convolves a padded picture of integers with a filter that `packFilter` has laid out. */
const convolve = routine(
  {
    picture: I32,
    row: I32,
    // From one output pixel's window to the next.
    across: I32,
    down: I32,
    // A window's width, and its height times `row`.
    span: I32,
    depth: I32,
    filter: I32,
    bias: I32,
    output: I32,
    width: I32,
    lastPixel: I32,
    pixelSize: I32,
    scale: F32,
    floor: F32,
  },
  (given, local) => {
    const { picture, row, across, down, span, depth, filter, bias, output, pixelSize } = given;
    const [first, block, line, at, weights] = each(5, () => local(I32));
    const halves = each(2, () => local(V128));
    const pair = local(V128);
    const tile = each(TILE.pixels, (i) => ({
      // The last tile may hang over the end, and then does the last pixel again.
      pixel: i32.min(i32.add(first, int(i)), given.lastPixel),
      window: local(I32),
      target: local(I32),
      sums: halves.map(() => local(V128)),
    }));

    const aim = tile.flatMap(({ pixel, window, target }) => [
      set(window, i32.add(picture, i32.mul(i32.div(pixel, given.width), down))),
      advance(window, i32.mul(i32.rem(pixel, given.width), across)),
      set(target, i32.add(output, i32.mul(pixel, pixelSize))),
    ]);
    // Unrolled, this is a third slower: V8 moves all the loads to the top and runs out of registers.
    const oneLine = count(
      at,
      { from: line, until: i32.add(line, span), by: int(2 * STEP.convolve) },
      ...halves.map((half, h) => set(half, v128.load(weights, 16 * h))),
      ...tile.flatMap(({ window, sums }) => [
        set(pair, v128.loadSplat(i32.add(window, at))),
        ...sums.map((sum, h) => set(sum, i32x4.add(sum, i32x4.dot(pair, halves[h])))),
      ]),
      advance(weights, int(16 * STEP.convolve)),
    );
    const store = halves.flatMap((scales, h) => [
      set(scales, f32x4.mul(v128.load(weights, 16 * h), f32x4.splat(given.scale))),
      ...tile.map(({ target, sums }) => {
        const scaled = f32x4.mul(f32x4.fromIntegers(sums[h]), scales);
        const value = f32x4.add(scaled, v128.load(i32.add(bias, block), 16 * h));
        const floored = f32x4.max(value, f32x4.splat(given.floor));
        return v128.store(i32.add(target, block), floored, 16 * h);
      }),
    ]);
    const everyChannel = count(
      block,
      { until: pixelSize, by: int(4 * TILE.channels) },
      ...tile.flatMap(({ sums }) => sums.map((sum) => set(sum, v128.zero))),
      count(line, { until: depth, by: row }, oneLine),
      ...store,
      advance(weights, int(4 * TILE.channels)),
    );
    const pixels = { until: i32.add(given.lastPixel, int(1)), by: int(TILE.pixels) };
    return [count(first, pixels, ...aim, set(weights, filter), everyChannel)];
  },
);

export type Routines = Record<'largest' | 'quantise' | 'convolve', (...given: number[]) => void>;

export async function startRoutines(memory: WebAssembly.Memory): Promise<Routines> {
  const module = assemble({ largest, quantise, convolve });
  const { instance } = await WebAssembly.instantiate(module, { env: { memory } });
  return instance.exports as Routines;
}
