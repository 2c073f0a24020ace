import { distance, minus, plus, times, type Place, type Point } from '../vision/image/geometry';
import type { Picture } from '../vision/image/picture';
import { Backdrop } from './backdrop';
import { chained, moved, undone, UNMOVED, zoomOf, type Similarity } from './similarity';
import { Steadier } from './steadier';
import { Thumbnail } from './thumbnail';
import { STEADY } from './tuning';

/** A cell's index is at its middle. */
const HALF = { x: 0.5, y: 0.5 };
const REFERENCE_MS = 1000;

export type Mark = 'covered' | 'moving' | 'strange';

/**
 * The table as a steady camera in an even light would show it. A place on the table keeps its
 * coordinates, which are in cells, however the camera shakes and whatever the frames' size.
 */
export class Scene {
  thumbnail!: Thumbnail;
  /** When the picture last could not be lined up with the table as it was known. */
  unknownAt: number;
  /** When the camera last came to point a card's length or more from where it did. */
  carriedAt = -Infinity;
  /** The camera's motion in cells a frame, and the light's as a share, each averaged over a second. */
  shake = 0;
  flicker = 0;
  private steadier!: Steadier;
  private colours!: Float32Array;
  private backdrop: Backdrop | null = null;
  /** From the table to the backdrop's cells, and to the frame's. */
  private anchor = UNMOVED;
  private view = UNMOVED;
  private known = new WeakMap<readonly Point[], Int32Array>();
  private referenceAt = -Infinity;
  private linedUpAt: number;

  constructor(
    frame: Picture,
    private now: number,
  ) {
    this.unknownAt = this.linedUpAt = now;
    this.shapeLike(frame);
  }

  /** The picture's middle, with its shorter side as the size. */
  get whole(): Place {
    const { columns, rows, cell } = this.thumbnail;
    const middle = { x: columns / 2, y: rows / 2 };
    return this.placeOnTable({ centre: times(middle, cell), size: Math.min(columns, rows) * cell });
  }

  /** The share of the whole picture that moved since the frame before. */
  get stir(): number {
    return this.backdrop?.stir ?? 0;
  }

  /** Shrinks a frame. One of another shape shows another part of the table. */
  take(frame: Picture, t: number): void {
    if (!this.thumbnail.suits(frame)) {
      this.shapeLike(frame);
      this.unknownAt = t;
    }
    this.thumbnail.take(frame);
  }

  /** Steadies the frame that was taken, and marks the arms in it. */
  update(t: number): void {
    const { steadier, thumbnail, colours } = this;
    const { columns, rows } = thumbnail;
    const stepMs = Math.min(REFERENCE_MS, Math.abs(t - this.now));
    const before = steadier.pose;
    this.now = t;
    steadier.follow(thumbnail.colours);
    if (steadier.fit > STEADY.lost) this.linedUpAt = t;
    else this.unknownAt = t;

    const corners = [HALF, { x: columns, y: rows }];
    const apart = (other: Similarity): number =>
      Math.max(...corners.map((at) => distance(moved(steadier.pose, at), moved(other, at))));
    const share = stepMs / REFERENCE_MS;
    this.shake += share * (apart(before) - this.shake);
    this.view = chained(this.anchor, steadier.pose);
    if (!this.backdrop || t - this.linedUpAt > STEADY.lostMs || apart(UNMOVED) > STEADY.jolt) {
      if (this.backdrop) this.carriedAt = t;
      [this.anchor, steadier.pose] = [this.view, UNMOVED];
      this.backdrop = new Backdrop(columns, rows, thumbnail.colours);
      [this.linedUpAt, this.referenceAt, this.known] = [t, -Infinity, new WeakMap()];
    }
    this.warp();
    this.backdrop.update(colours, stepMs);
    this.flicker += share * (this.backdrop.flicker - this.flicker);
    if (Math.abs(t - this.referenceAt) < REFERENCE_MS) return;
    steadier.setReference(this.backdrop, this.backdrop.fixedCells());
    this.backdrop.measureSlack(this.flicker);
    this.referenceAt = t;
  }

  inPicture(point: Point): Point {
    return times(plus(moved(this.view, point), HALF), this.thumbnail.cell);
  }

  onTable(pixel: Point): Point {
    return moved(undone(this.view), minus(times(pixel, 1 / this.thumbnail.cell), HALF));
  }

  placeInPicture({ centre, size }: Place): Place {
    return { centre: this.inPicture(centre), size: size * zoomOf(this.view) * this.thumbnail.cell };
  }

  placeOnTable({ centre, size }: Place): Place {
    return { centre: this.onTable(centre), size: size / zoomOf(this.view) / this.thumbnail.cell };
  }

  /** The share of these places that an arm covers, or in which something moves. */
  shareOf(mark: Mark, points: readonly Point[]): number {
    return this.sharesOf(mark, points, 1)[0];
  }

  /** The same, for each of so many equal parts of the places. */
  sharesOf(mark: Mark, points: readonly Point[], parts: number): Float32Array {
    const shares = new Float32Array(parts);
    if (!this.backdrop) return shares;
    const marks = this.backdrop[mark];
    const cells = this.cellsAt(points);
    const each = cells.length / parts;
    for (let i = 0; i < cells.length; i++) {
      if (cells[i] >= 0 && marks[cells[i]] === 1) shares[(i / each) | 0] += 1 / each;
    }
    return shares;
  }

  /** What lies at these places is no arm. */
  settle(points: readonly Point[]): void {
    for (const cell of this.cellsAt(points)) if (cell >= 0) this.backdrop?.settle(cell);
  }

  private shapeLike(frame: Picture): void {
    this.thumbnail = new Thumbnail(frame);
    this.steadier = new Steadier(this.thumbnail.columns, this.thumbnail.rows);
    this.colours = new Float32Array(this.thumbnail.colours.length);
    [this.backdrop, this.anchor, this.view] = [null, UNMOVED, UNMOVED];
  }

  /** -1 outside the picture. Every frame asks for the same lists, so the answers are kept. */
  private cellsAt(points: readonly Point[]): Int32Array {
    const { columns, rows } = this.thumbnail;
    const cells =
      this.known.get(points) ??
      Int32Array.from(points, (point) => {
        const { x, y } = moved(this.anchor, point);
        const [column, row] = [Math.round(x), Math.round(y)];
        return column < 0 || row < 0 || column >= columns || row >= rows
          ? -1
          : row * columns + column;
      });
    this.known.set(points, cells);
    return cells;
  }

  private warp(): void {
    const { columns, rows, colours: from } = this.thumbnail;
    const { a, b, x, y } = this.steadier.pose;
    const { colours } = this;
    // A camera on a firm stand is spared the work, and the blur.
    if (Math.hypot((a - 1) * columns, b * columns, x, y) < 0.15) return colours.set(from);
    const line = 3 * columns;
    for (let row = 0, to = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const u = Math.max(0, Math.min(columns - 1.001, a * column - b * row + x));
        const v = Math.max(0, Math.min(rows - 1.001, b * column + a * row + y));
        const across = u - (u | 0);
        const down = v - (v | 0);
        for (let at = (v | 0) * line + 3 * (u | 0), until = to + 3; to < until; to++, at++) {
          const upper = from[at] + across * (from[at + 3] - from[at]);
          const lower = from[at + line] + across * (from[at + line + 3] - from[at + line]);
          colours[to] = upper + down * (lower - upper);
        }
      }
    }
  }
}

/** Places spread evenly over a disc, a cell or less apart on a card of the usual size. */
export function disc(radius: number): Point[] {
  return Array.from({ length: 120 }, (_, i) => {
    const [reach, turn] = [radius * Math.sqrt((i + 0.5) / 120), i * GOLDEN_TURN];
    return { x: reach * Math.cos(turn), y: reach * Math.sin(turn) };
  });
}

/** Turning by this again and again never comes back to the same angle. */
export const GOLDEN_TURN = Math.PI * (3 - Math.sqrt(5));

const CORE = disc(0.35);
const cores = new WeakMap<Place, Point[]>();

/** The part of a stack's place that is all card, however it is turned. */
export function coreOf(place: Place): Point[] {
  const core = cores.get(place) ?? CORE.map((step) => plus(place.centre, times(step, place.size)));
  cores.set(place, core);
  return core;
}
