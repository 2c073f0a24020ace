import { median } from '../vision/chances';
import { BACKDROP } from './tuning';

/** A prime, so that the cells sampled for a median fall in no pattern. */
const SAMPLE_EVERY = 47;
/** The backdrop learns from levelled pictures, and would drift away if they were levelled in full. */
const LEVELLED = 0.93;
/** Added to each colour, since one that the table lacks says nothing of the lamp. */
const BLACK = 16;

/**
 * The table with no arms over it, and which cells of a steadied picture are covered or moving.
 * It uses no skin colour, so gloves and sleeves count as arms.
 */
export class Backdrop {
  readonly covered: Uint8Array;
  readonly moving: Uint8Array;
  /** Covered, or under something that came to rest just now, and may be an arm. */
  readonly strange: Uint8Array;
  /** What each cell has mostly shown, so that a hand that rested leaves no ghost when it goes. */
  readonly usual: Float32Array;
  /** How far the light of a typical row or column changed since the frame before, as a share. */
  flicker = 0;
  /** The share of the cells that are moving. */
  stir = 0;
  /** What each cell showed when it last lay still. */
  readonly settled: Float32Array;
  private readonly previous: Float32Array;
  private readonly usualMs: Float32Array;
  private readonly stillMs: Float32Array;
  private readonly restMs: Float32Array;
  /** What each cell may differ by, apart from noise: more where it is bright, and at an edge. */
  private readonly slack: Float32Array;
  private gains: Float32Array | null = null;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
    colours: Float32Array,
  ) {
    const cells = columns * rows;
    [this.covered, this.moving, this.strange] = [0, 1, 2].map(() => new Uint8Array(cells));
    [this.usualMs, this.stillMs, this.restMs, this.slack] = [0, 1, 2, 3].map(
      () => new Float32Array(cells),
    );
    [this.usual, this.settled, this.previous] = [0, 1, 2].map(() => colours.slice());
    this.measureSlack();
  }

  /** Levels the light of `colours` in place. */
  update(colours: Float32Array, stepMs: number): void {
    const { usual, settled, previous, usualMs, stillMs, restMs, slack, covered, moving, strange } =
      this;
    this.level(colours);
    const changes: number[] = [];
    for (let i = 1; i < colours.length; i += 3 * SAMPLE_EVERY)
      changes.push(Math.abs(colours[i] - previous[i]));
    const noise = 3 * median(changes) + 3;
    let stirring = 0;
    for (let cell = 0, at = 0; cell < covered.length; cell++, at += 3) {
      const limit = slack[cell] + noise;
      const unusual = differs(colours, usual, at, limit);
      const stirs = differs(colours, previous, at, limit);
      const still = (stillMs[cell] = stirs ? 0 : stillMs[cell] + stepMs) > BACKDROP.settleMs;
      stirring += moving[cell] = +stirs;
      const isNew = unusual && differs(colours, settled, at, limit);
      covered[cell] = +(isNew && !still);
      restMs[cell] = isNew && still ? BACKDROP.restMs : unusual ? restMs[cell] - stepMs : 0;
      strange[cell] = +(isNew || restMs[cell] > 0);
      if (!still) continue;
      usualMs[cell] = Math.max(
        0,
        Math.min(BACKDROP.rememberMs, usualMs[cell] + (unusual ? -stepMs : stepMs)),
      );
      const share = !unusual ? 0.05 : +(usualMs[cell] <= 0);
      for (let i = at; i < at + 3; i++) {
        settled[i] = colours[i];
        usual[i] += share * (colours[i] - usual[i]);
      }
    }
    this.stir = stirring / covered.length;
    previous.set(colours);
  }

  /** Tells the cells that have shown the table for about as long as most have. */
  fixedCells(): (cell: number) => boolean {
    const { usualMs } = this;
    const typical = median([...usualMs.filter((_, cell) => cell % SAMPLE_EVERY === 0)]);
    return (cell) => usualMs[cell] >= typical / 2;
  }

  /** Takes a cell as it is now to be the table. */
  settle(cell: number): void {
    for (let i = 3 * cell; i < 3 * cell + 3; i++)
      this.usual[i] = this.settled[i] = this.previous[i];
    this.covered[cell] = this.strange[cell] = 0;
  }

  /** Levelling leaves some of the light's `flicker` behind. */
  measureSlack(flicker = 0): void {
    const { usual, slack, columns } = this;
    const level = (cell: number): number =>
      (usual[3 * cell] + usual[3 * cell + 1] + usual[3 * cell + 2]) / 3;
    const last = slack.length - 1;
    for (let cell = 0; cell <= last; cell++) {
      const own = level(cell);
      const across = level(Math.min(last, cell + 1)) - level(Math.max(0, cell - 1));
      const down = level(Math.min(last, cell + columns)) - level(Math.max(0, cell - columns));
      slack[cell] =
        (BACKDROP.differs + flicker / 2) * (own + 30) + BACKDROP.edge * Math.hypot(across, down);
    }
  }

  /** Undoes the lamp's colour and strength, and then its bands, which run along rows or columns. */
  private level(colours: Float32Array): void {
    const { settled, covered, columns, rows } = this;
    const [red, green, blue] = [0, 1, 2].map((k) => {
      const ratios: number[] = [];
      for (let i = k; i < colours.length; i += 3 * SAMPLE_EVERY)
        ratios.push((settled[i] + BLACK) / (colours[i] + BLACK));
      return median(ratios) ** LEVELLED;
    });
    // The rows' sums, and then the columns'. Each starts as if a few cells had shown no change.
    const [now, before] = [0, 1].map(() => new Float64Array(rows + columns).fill(200));
    for (let y = 0; y < rows; y++) {
      for (let x = y % 3, at = 3 * (y * columns + x); x < columns; x += 3, at += 9) {
        const seen = (colours[at + 1] + BLACK) * green;
        const known = settled[at + 1] + BLACK;
        if (covered[y * columns + x] || seen > 1.6 * known || known > 1.6 * seen) continue;
        now[y] += seen;
        before[y] += known;
        now[rows + x] += seen;
        before[rows + x] += known;
      }
    }
    const lights = Array.from(before, (sum, i) => Math.log(sum / now[i]));
    const [down, across] = [lights.slice(0, rows), lights.slice(rows)].map((line) =>
      median(line.map(Math.abs)),
    );
    const gains = Float32Array.from(lights, (light, i) =>
      i < rows === down >= across ? Math.exp(LEVELLED * light) : 1,
    );
    for (let y = 0, at = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++, at += 3) {
        const gain = gains[y] * gains[rows + x];
        colours[at] = (colours[at] + BLACK) * red * gain - BLACK;
        colours[at + 1] = (colours[at + 1] + BLACK) * green * gain - BLACK;
        colours[at + 2] = (colours[at + 2] + BLACK) * blue * gain - BLACK;
      }
    }
    const jumps = gains.map((gain, i) =>
      Math.abs(Math.log((gain * green) / (this.gains?.[i] ?? gain * green))),
    );
    this.flicker = Math.max(median([...jumps.slice(0, rows)]), median([...jumps.slice(rows)]));
    this.gains = gains.map((gain) => gain * green);
  }
}

/** A cell that is only somewhat darker lies in a shadow. */
function differs(now: Float32Array, known: Float32Array, at: number, limit: number): boolean {
  const red = now[at] - known[at];
  const green = now[at + 1] - known[at + 1];
  const blue = now[at + 2] - known[at + 2];
  if (Math.abs(red) <= limit && Math.abs(green) <= limit && Math.abs(blue) <= limit) return false;
  const darker = -(red + green + blue) / (known[at] + known[at + 1] + known[at + 2] + 1);
  const shade = Math.max(0, Math.min(BACKDROP.shadow, darker));
  return (
    Math.abs(red + shade * known[at]) > limit ||
    Math.abs(green + shade * known[at + 1]) > limit ||
    Math.abs(blue + shade * known[at + 2]) > limit
  );
}
