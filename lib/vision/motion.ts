import { amplify, copyColour, differs, markDifferent, shrinkRow, TAPS } from './cell-colours';
import { median } from './chances';
import type { Point } from './geometry';
import { packedPixels, type Picture } from './picture';

const CELLS_ACROSS = 160;
/** What has lain still this long is part of the table. */
const SETTLE_MS = 1000;
/** A hand or a shadow must rest this long before the table beneath it is forgotten. */
const REMEMBER_MS = 20_000;
/** Differences that count, as a share of the brightness, plus a floor for noise. */
const MOVED = 0.055;
const COVERED = 0.1;
const NOISE = 3;

/**
 * A small, gain-corrected picture of the table, and which of its cells are moving or differ from
 * the settled table. It uses no skin colour, so gloves and sleeves count as arms.
 */
export class MotionField {
  readonly cell: number;
  readonly columns: number;
  readonly rows: number;
  readonly moving: Uint8Array;
  readonly covered: Uint8Array;
  /** RGB of each cell, scaled to the exposure of the first frame. */
  colours: Float32Array;
  /** The level of the brightest parts of the frame as captured, from 0 to 255. */
  brightness = 0;
  /** The time since the frame before. */
  stepMs = 0;
  private previous: Float32Array;
  private readonly settled: Float32Array;
  /** What each cell has mostly shown, so that a hand that rested leaves no ghost when it goes. */
  private readonly usual: Float32Array;
  private readonly usualMs: Float32Array;
  private readonly stillSince: Float64Array;
  private readonly tapColumns: Int32Array;
  private now = 0;
  private level = 0;
  private noise = 0;
  private started = false;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.cell = Math.max(width, height) / CELLS_ACROSS;
    this.columns = Math.floor(width / this.cell);
    this.rows = Math.floor(height / this.cell);
    const cells = this.columns * this.rows;
    this.tapColumns = new Int32Array(this.columns * TAPS).map((_, tap) => (tap * this.cell) / TAPS);
    this.moving = new Uint8Array(cells);
    this.covered = new Uint8Array(cells);
    this.stillSince = new Float64Array(cells);
    this.colours = new Float32Array(cells * 3);
    this.previous = new Float32Array(cells * 3);
    this.settled = new Float32Array(cells * 3);
    this.usual = new Float32Array(cells * 3);
    this.usualMs = new Float32Array(cells);
  }

  update(frame: Picture, t: number): void {
    [this.previous, this.colours] = [this.colours, this.previous];
    this.shrink(frame);
    if (!this.started) {
      this.started = true;
      this.previous.set(this.colours);
      this.settleAll();
    }
    const gain = this.matchExposure();
    this.level = this.brightness * gain;
    this.noise = NOISE * gain;
    this.stepMs = Math.max(0, Math.min(SETTLE_MS, t - this.now));
    this.now = t;
    this.compareCells();
  }

  /** Takes these cells as they are now to be the table. */
  settle(cells: readonly number[]): void {
    for (const cell of cells) this.settleCell(cell, true);
  }

  settleAll(): void {
    this.settled.set(this.colours);
    this.usual.set(this.colours);
    this.usualMs.fill(0);
    this.covered.fill(0);
  }

  /** The share of the whole picture that differs from the settled table. */
  get coveredShare(): number {
    return this.covered.reduce((sum, cell) => sum + cell, 0) / this.covered.length;
  }

  centreOf(cell: number): Point {
    return {
      x: ((cell % this.columns) + 0.5) * this.cell,
      y: (Math.floor(cell / this.columns) + 0.5) * this.cell,
    };
  }

  cellsWithin({ x, y }: Point, radius: number): number[] {
    const cells: number[] = [];
    const [column, row, reach] = [x / this.cell - 0.5, y / this.cell - 0.5, radius / this.cell];
    for (
      let j = Math.max(0, Math.ceil(row - reach));
      j <= Math.min(this.rows - 1, row + reach);
      j++
    ) {
      for (
        let i = Math.max(0, Math.ceil(column - reach));
        i <= Math.min(this.columns - 1, column + reach);
        i++
      ) {
        if ((i - column) ** 2 + (j - row) ** 2 <= reach ** 2) cells.push(j * this.columns + i);
      }
    }
    return cells;
  }

  /** The share of these cells that look different from an earlier copy of `colours`. */
  changedSince(earlier: Float32Array, cells: readonly number[]): number {
    const { colours, level, noise } = this;
    return shareOf(cells, (cell) => differs(colours, earlier, cell * 3, COVERED, level, noise));
  }

  private compareCells(): void {
    const { colours, previous, settled, usual, usualMs, moving, covered, stillSince } = this;
    const { now, stepMs, level, noise } = this;
    const stillBefore = now - SETTLE_MS;
    markDifferent(moving, colours, previous, MOVED, level, noise);
    markDifferent(covered, colours, usual, COVERED, level, noise);
    for (let cell = 0; cell < moving.length; cell++) {
      const unusual = covered[cell] === 1;
      if (unusual && !differs(colours, settled, cell * 3, COVERED, level, noise)) covered[cell] = 0;
      if (moving[cell] === 1) stillSince[cell] = now;
      else if (stillSince[cell] < stillBefore) {
        usualMs[cell] = Math.min(REMEMBER_MS, usualMs[cell] + (unusual ? -stepMs : stepMs));
        this.settleCell(cell, !unusual || usualMs[cell] <= 0);
      }
    }
  }

  private settleCell(cell: number, asUsual: boolean): void {
    copyColour(this.colours, this.settled, cell * 3);
    if (asUsual) copyColour(this.colours, this.usual, cell * 3);
    this.covered[cell] = 0;
  }

  private shrink(frame: Picture): void {
    const { cell, columns, rows, colours } = this;
    const pixels = packedPixels(frame);
    const histogram = new Uint32Array(256);
    for (let j = 0; j < rows; j++) {
      const lineAt = (tap: number): number => Math.floor((j + tap / TAPS) * cell) * frame.width;
      const lines = Int32Array.of(lineAt(0), lineAt(1), lineAt(2), lineAt(3));
      shrinkRow(pixels, lines, this.tapColumns, colours, j * columns * 3, histogram);
    }
    let level = 256;
    for (let brighter = 0; brighter < columns * rows * 0.01;) brighter += histogram[--level];
    this.brightness = level;
  }

  /** Undoes a change of exposure or lamp. Most cells are bare table, so the median finds it. */
  private matchExposure(): number {
    const { colours, settled } = this;
    const gains = [0, 1, 2].map((k) => {
      const ratios: number[] = [];
      for (let i = k; i < colours.length; i += 3 * 47)
        ratios.push((settled[i] + 1) / (colours[i] + 1));
      return median(ratios);
    });
    amplify(colours, gains[0], gains[1], gains[2]);
    return median(gains);
  }
}

export function shareOf(
  cells: readonly number[],
  test: (cell: number) => boolean | number,
): number {
  let count = 0;
  for (const cell of cells) if (test(cell)) count++;
  return count / Math.max(1, cells.length);
}
