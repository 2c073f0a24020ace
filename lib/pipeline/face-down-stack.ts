import type { Place } from '../tracking/layout';
import { ZONE_IN_CARDS } from '../vision/card-reader';
import { distance, square } from '../vision/geometry';
import { shareOf, type MotionField } from '../vision/motion';
import type { Picture } from '../vision/picture';
import { samplePatch, type Patch } from '../vision/sampling';
import type { PileReader } from './watched-pile';

const CORE = 0.4;
const DRAW_GAP_MS = 350;
const LOOK = { pixels: 48, cards: 1, gapMs: 60, moving: 0.1, strayed: 0.3 };

/** A side pile or a draw pile: it is there or gone, and hands come to it. */
export class FaceDownStack {
  present = true;
  private lastTouched = -Infinity;
  private lastLook: { t: number; place: Place } | null = null;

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

  /** A small picture of it, framed as the last one was unless it has been moved. */
  lookAtRest(frame: Picture, t: number): Patch | undefined {
    const { lastLook } = this;
    if (this.moving > LOOK.moving || Math.abs(t - (lastLook?.t ?? Infinity)) < LOOK.gapMs) return;
    const { centre, size } = this.place;
    const stayed = lastLook && distance(lastLook.place.centre, centre) < LOOK.strayed * size;
    const place = stayed ? lastLook.place : this.place;
    this.lastLook = { t, place };
    const zone = square(place.centre, LOOK.cards * place.size);
    return samplePatch(frame, zone, LOOK.pixels, LOOK.pixels);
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
