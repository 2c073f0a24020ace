import type { Place } from '../tracking/layout';
import { ZONE_IN_CARDS } from '../vision/card-reader';
import { square } from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import type { PileReader } from './watched-pile';

const CORE = 0.4;
const DRAW_GAP_MS = 350;

/** A side pile or a draw pile: it is there or gone, and hands come to it. */
export class FaceDownStack {
  present = true;
  private lastTouched = -Infinity;

  constructor(
    public place: Place,
    private readonly field: MotionField,
  ) {}

  get moving(): number {
    return shareOf(this.core(), (cell) => this.field.moving[cell]);
  }

  /** It has come to rest looking much unlike an earlier picture, so it may have moved or gone. */
  differsFrom(colours: Float32Array): boolean {
    return this.moving < 0.03 && this.field.changedSince(colours, this.core()) > 0.35;
  }

  /** True on the first frame of each visit of a hand. */
  isVisited(t: number): boolean {
    if (!this.present || this.moving < 0.2) return false;
    const fresh = t - this.lastTouched > DRAW_GAP_MS;
    this.lastTouched = t;
    return fresh;
  }

  /** The finder also misses a stack that a hand rests on, so its absence needs a closer look. */
  async isGone(reader: PileReader<unknown>, frame: Picture): Promise<boolean> {
    if (this.moving > 0.03) return false;
    const { state, hand } = await reader.read(
      frame,
      square(this.place.centre, this.place.size * ZONE_IN_CARDS),
      1,
    );
    return state === 'empty' && hand.cover < 0.1;
  }

  private core(): number[] {
    return this.field.cellsWithin(this.place.centre, CORE * this.place.size);
  }
}
