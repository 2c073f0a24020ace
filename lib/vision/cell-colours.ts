// The loops over a motion field's colours. Every frame pays for them, so they are small and plain.

/** A cell is the mean of this many pixels across and down. */
export const TAPS = 4;

/** One row of cells, from four lines of pixels. Red and blue share one integer. */
export function shrinkRow(
  pixels: Int32Array,
  lines: Int32Array,
  taps: Int32Array,
  colours: Float32Array,
  from: number,
  histogram: Uint32Array,
): void {
  const a = lines[0];
  const b = lines[1];
  const c = lines[2];
  const d = lines[3];
  const length = taps.length | 0;
  for (let u = 0, to = from | 0; u < length; to = (to + 3) | 0) {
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
    colours[to] = (redBlue & 0xffff) * (1 / 16);
    colours[(to + 1) | 0] = (green >> 8) * (1 / 16);
    colours[(to + 2) | 0] = (redBlue >> 16) * (1 / 16);
    histogram[Math.max(redBlue & 0xffff, green >> 8, redBlue >> 16) >> 4]++;
  }
}

export function amplify(colours: Float32Array, red: number, green: number, blue: number): void {
  for (let i = 0; i < colours.length; i += 3) {
    colours[i] = (colours[i] + 1) * red - 1;
    colours[i + 1] = (colours[i + 1] + 1) * green - 1;
    colours[i + 2] = (colours[i + 2] + 1) * blue - 1;
  }
}

export function copyColour(from: Float32Array, to: Float32Array, at: number): void {
  to[at] = from[at];
  to[at + 1] = from[at + 1];
  to[at + 2] = from[at + 2];
}

/** Dark places are judged by a finer measure, or a dark hand would vanish on a dark table. */
export function differs(
  a: Float32Array,
  b: Float32Array,
  at: number,
  share: number,
  level: number,
  noise: number,
): boolean {
  const red = b[at];
  const green = b[at + 1];
  const blue = b[at + 2];
  const limit = share * (0.4 * level + 0.2 * (red + green + blue)) + noise;
  return (
    Math.abs(a[at] - red) > limit ||
    Math.abs(a[at + 1] - green) > limit ||
    Math.abs(a[at + 2] - blue) > limit
  );
}

export function markDifferent(
  marks: Uint8Array,
  a: Float32Array,
  b: Float32Array,
  share: number,
  level: number,
  noise: number,
): void {
  for (let cell = 0; cell < marks.length; cell++)
    marks[cell] = differs(a, b, cell * 3, share, level, noise) ? 1 : 0;
}
