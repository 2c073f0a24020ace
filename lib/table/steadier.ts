import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Backdrop } from './backdrop';
import { chained, moved, undone, UNMOVED, type Similarity } from './similarity';
import { STEADY } from './tuning';

/** One landmark is taken from each block of this many cells a side. */
const BLOCK = 4;
/** Cells to each side over which the light is taken to be even. */
const EVEN = 4;
const STEPS = 6;

/** A place in the reference, with its contrast and the slopes of that. */
type Landmark = Record<'x' | 'y' | 'value' | 'dx' | 'dy', number>;

/** Finds how the camera has moved since a reference picture, by Lucas and Kanade's method. */
export class Steadier {
  /** From the reference's cells to the latest frame's. */
  pose: Similarity = UNMOVED;
  /** How alike the two are once lined up, as a correlation. */
  fit = 1;
  private landmarks: Landmark[] = [];
  private misses = 0;
  private readonly contrast: Float32Array;
  private readonly sums: Float64Array;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.contrast = new Float32Array(columns * rows);
    this.sums = new Float64Array((columns + 1) * (rows + 1));
  }

  /** Hands and the cards in them make poor landmarks, so only the cells that are `fixed` count. */
  setReference({ usual, settled }: Backdrop, fixed: (cell: number) => boolean): void {
    const { columns, rows, contrast } = this;
    this.measureContrast(settled);
    const lately = contrast.slice();
    this.measureContrast(usual);
    const landmarks: (Landmark & { strength: number })[] = [];
    for (let top = 1; top + BLOCK < rows; top += BLOCK) {
      for (let left = 1; left + BLOCK < columns; left += BLOCK) {
        let best = { x: 0, y: 0, value: 0, dx: 0, dy: 0, strength: STEADY.faintest };
        for (let y = top; y < top + BLOCK; y++) {
          for (let x = left, at = y * columns + x; x < left + BLOCK; x++, at++) {
            const dx = (contrast[at + 1] - contrast[at - 1]) / 2;
            const dy = (contrast[at + columns] - contrast[at - columns]) / 2;
            const strength = Math.abs(dx) + Math.abs(dy) + Math.abs(contrast[at]) / 2;
            if (strength > best.strength && fixed(at))
              best = { x, y, value: contrast[at], dx, dy, strength };
          }
        }
        // Just after a deal the usual picture is part bare table and part cards, and its edges are false.
        const isThere =
          Math.abs(lately[best.y * columns + best.x] - best.value) < best.strength / 2;
        if (best.x > 0 && isThere) landmarks.push(best);
      }
    }
    this.landmarks = landmarks;
  }

  follow(colours: Float32Array): void {
    // A bare, plain table gives nothing to hold on to, and nothing that needs holding.
    if (this.landmarks.length < STEADY.fewestLandmarks) return void (this.fit = 1);
    this.measureContrast(colours);
    let pose = this.refined(this.pose);
    if (this.strays(pose) >= this.strays(this.pose)) pose = this.pose;
    let fit = this.fitOf(pose);
    if (fit < STEADY.slipped * this.fit || (fit < STEADY.lost && this.misses++ % 4 === 0)) {
      const far = this.refined(this.searched());
      const farFit = this.fitOf(far);
      if (fit < STEADY.slipped * farFit && farFit > 2 * STEADY.lost) [pose, fit] = [far, farFit];
    }
    this.fit = fit;
    if (fit > STEADY.lost) this.pose = pose;
  }

  /** Each cell's brightness against its surroundings', which no lamp or shadow changes much. */
  private measureContrast(colours: Float32Array): void {
    const { columns, rows, contrast, sums } = this;
    const wide = columns + 1;
    for (let y = 0, at = 0; y < rows; y++) {
      for (let x = 0, sum = 0; x < columns; x++, at++) {
        sum += colours[3 * at] + colours[3 * at + 1] + colours[3 * at + 2] + 30;
        sums[(y + 1) * wide + x + 1] = sums[y * wide + x + 1] + sum;
      }
    }
    const [ofRows, ofColumns] = [rows, columns].map((count) => new Float32Array(count));
    for (let y = 0, at = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++, at++) {
        contrast[at] = this.meanAround(x, y, 1) / this.meanAround(x, y, EVEN) - 1;
        ofRows[y] += contrast[at] / columns;
        ofColumns[x] += contrast[at] / rows;
      }
    }
    for (let y = 0, at = 0; y < rows; y++) {
      for (let x = 0; x < columns; x++, at++) {
        // A lamp's bands roll along whole rows or columns, and would carry the table with them.
        const ratio = contrast[at] - ofRows[y] - ofColumns[x];
        // A few stark edges must not outvote the rest.
        contrast[at] = ratio / (1 + 4 * Math.abs(ratio));
      }
    }
  }

  private meanAround(x: number, y: number, reach: number): number {
    const { columns, rows, sums } = this;
    const above = Math.max(0, y - reach);
    const below = Math.min(rows, y + reach + 1);
    const left = Math.max(0, x - reach);
    const right = Math.min(columns, x + reach + 1);
    const top = above * (columns + 1);
    const bottom = below * (columns + 1);
    const sum = sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left];
    return sum / ((right - left) * (below - above));
  }

  /** Nought outside the frame. */
  private contrastAt({ a, b, x, y }: Similarity, mark: Landmark): number {
    const { columns, rows, contrast } = this;
    const u = a * mark.x - b * mark.y + x;
    const v = b * mark.x + a * mark.y + y;
    if (u < 0 || v < 0 || u >= columns - 1 || v >= rows - 1) return 0;
    const at = (v | 0) * columns + (u | 0);
    const across = u - (u | 0);
    const upper = contrast[at] + across * (contrast[at + 1] - contrast[at]);
    const lower =
      contrast[at + columns] + across * (contrast[at + columns + 1] - contrast[at + columns]);
    return upper + (v - (v | 0)) * (lower - upper);
  }

  private fitOf(pose: Similarity, every = 1): number {
    let both = 0;
    let own = 0;
    let seen = 1e-9;
    for (let i = 0; i < this.landmarks.length; i += every) {
      const mark = this.landmarks[i];
      const value = this.contrastAt(pose, mark);
      both += value * mark.value;
      own += mark.value * mark.value;
      seen += value * value;
    }
    return both / Math.sqrt(own * seen);
  }

  /** How many landmarks are out of place. An arm can mislead the slopes, but not this. */
  private strays(pose: Similarity): number {
    let strays = 0;
    for (const mark of this.landmarks) {
      const error = (this.contrastAt(pose, mark) - mark.value) ** 2;
      strays += error / (error + 0.1 * (mark.dx * mark.dx + mark.dy * mark.dy) + 1e-4);
    }
    return strays;
  }

  /** The best whole shift, for a jolt that is too big for the slopes to follow. */
  private searched(): Similarity {
    const every = Math.ceil(this.landmarks.length / 120);
    const { a, b } = this.pose;
    let best = { pose: this.pose, fit: -Infinity };
    for (let y = -STEADY.jolt; y <= STEADY.jolt; y += 2) {
      for (let x = -STEADY.jolt; x <= STEADY.jolt; x += 2) {
        const pose = { a, b, x: this.pose.x + x, y: this.pose.y + y };
        // A checked cloth lines up in many places, and the nearest is the likeliest.
        const fit = this.fitOf(pose, every) - Math.hypot(x, y) / 500;
        if (fit > best.fit) best = { pose, fit };
      }
    }
    return best.pose;
  }

  private refined(pose: Similarity): Similarity {
    const middle = { x: this.columns / 2, y: this.rows / 2 };
    for (let step = 0; step < STEPS; step++) {
      const normal = new Float64Array(16);
      const pull = new Float64Array(4);
      const slopes = new Float64Array(4);
      const slack = step === 0 ? 1 : 0.1;
      for (const mark of this.landmarks) {
        const { dx, dy } = mark;
        const error = this.contrastAt(pose, mark) - mark.value;
        // A landmark under an arm is far off, and must not drag the rest along.
        const weight = 1 / (1 + (error * error) / (slack * (dx * dx + dy * dy) + 1e-4)) ** 2;
        slopes[0] = (dx * (mark.x - middle.x) + dy * (mark.y - middle.y)) / middle.x;
        slopes[1] = (dy * (mark.x - middle.x) - dx * (mark.y - middle.y)) / middle.x;
        slopes[2] = dx;
        slopes[3] = dy;
        for (let i = 0; i < 4; i++) {
          pull[i] += weight * slopes[i] * error;
          for (let j = 0; j <= i; j++) normal[4 * i + j] += weight * slopes[i] * slopes[j];
        }
      }
      const damped = Matrix.eye(4, 4, STEADY.faintest ** 2);
      damped.apply((i, j) =>
        damped.set(i, j, damped.get(i, j) + normal[4 * Math.max(i, j) + Math.min(i, j)]),
      );
      const change = new CholeskyDecomposition(damped).solve(Matrix.columnVector(pull)).to1DArray();
      const turn = { a: 1 + change[0] / middle.x, b: change[1] / middle.x, x: 0, y: 0 };
      const turned = moved(turn, middle);
      const shift = { x: middle.x - turned.x + change[2], y: middle.y - turned.y + change[3] };
      pose = chained(undone({ ...turn, ...shift }), pose);
      if (step > 0 && Math.hypot(...change) < 0.03) break;
    }
    return pose;
  }
}
