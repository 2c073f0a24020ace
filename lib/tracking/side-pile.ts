import { levelsOf, type Patch } from '../vision/sampling';

/** A side pile at rest: its fine detail, which a new top card shifts, and its broad colours, which a hand hides. */
interface Look {
  t: number;
  detail: Float32Array;
  colours: Float32Array;
}

const BLOCKS = 6;
/** Of two looks' detail when nothing was taken, and of their colours when no hand is in either. */
const UNTOUCHED = 0.8;
const UNCOVERED = 0.86;
/** Whatever has hidden the pile for this long is how its place now looks. */
const HIDDEN_MS = 3000;
/** Fingers at its edge pass for a change until they go, which they do within this long. */
const UNDONE_MS = 2500;

function unit(values: Float32Array): Float32Array {
  const { mean } = levelsOf(values);
  for (let i = 0; i < values.length; i++) values[i] -= mean;
  const scale = 1 / Math.sqrt(likeness(values, values) + 1e-6);
  for (let i = 0; i < values.length; i++) values[i] *= scale;
  return values;
}

function likeness(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function lookOf(t: number, { width, values }: Patch): Look {
  const grey = (at: number): number => values[at * 3] + values[at * 3 + 1] + values[at * 3 + 2];
  const detail = new Float32Array(width * width);
  const colours = new Float32Array(BLOCKS * BLOCKS * 3);
  for (let y = 1; y < width - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const at = y * width + x;
      const round = (grey(at - 1) + grey(at + 1) + grey(at - width) + grey(at + width)) / 4;
      if ((x - width / 2) ** 2 + (y - width / 2) ** 2 < (0.45 * width) ** 2)
        detail[at] = (grey(at) - round) / (round + 60);
      const block = (((y * BLOCKS) / width) | 0) * BLOCKS + (((x * BLOCKS) / width) | 0);
      for (let k = 0; k < 3; k++) colours[block * 3 + k] += values[at * 3 + k];
    }
  }
  return { t, detail: unit(detail), colours: unit(colours) };
}

/** Notices when a side pile loses a card: the next one never lies exactly where the last did. */
export class SidePile {
  /** When it was last seen with no hand on it. */
  private clear: Look | null = null;
  private changes: { before: Look; at: number }[] = [];

  see(t: number, patch: Patch): void {
    const look = lookOf(t, patch);
    const { clear } = this;
    const isAs = (earlier: Look): boolean => likeness(look.detail, earlier.detail) > UNTOUCHED;
    this.changes = this.changes.filter(({ at }) => t - at < UNDONE_MS);
    if (clear && !isAs(clear)) {
      const undone = this.changes.findIndex(({ before }) => isAs(before));
      if (undone >= 0) this.changes.splice(undone);
      else if (likeness(look.colours, clear.colours) > UNCOVERED)
        this.changes.push({ before: clear, at: t });
      else if (t - clear.t < HIDDEN_MS) return;
    }
    this.clear = look;
  }

  /** Whether it changed after `from`, having been seen as it was after `since`. */
  changed(since: number, from: number): boolean {
    return this.changes.some(({ before, at }) => before.t > since && at > from);
  }

  /** Whether it has been seen since `t`, and has not changed since `from`. */
  isAsItWas(from: number, t: number): boolean {
    return this.clear !== null && this.clear.t >= t && !this.changed(-Infinity, from);
  }
}
