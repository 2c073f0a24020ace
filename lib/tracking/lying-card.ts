import type { Card } from '../games/cards';
import { shiftBetween, type Quad } from '../vision/geometry';
import { identify, pool, type Evidence, type Identity, type Reading } from '../vision/reading';

/** A reading in which a face-up card was outlined. */
export type FaceReading = Reading & { outline: Quad };

/** In card lengths: the locator's own jitter stays below this. */
export const SAME_PLACE = 0.06;
const NEARBY = 0.15;
const VIEWS_KEPT = 8;

export const chanceOfCard = ({ rankConfidence, suitConfidence }: Identity): number =>
  rankConfidence * suitConfidence;

/** One card on or over a pile, and all that has been seen of it. */
export class LyingCard {
  outline: Quad;
  identity: Identity;
  /** When it was first seen where it now lies. */
  restingSince: number;
  lastSeen: number;
  /** Readings in a row that found it in the same place, and how many of all had no hand in them. */
  steadyViews = 0;
  clearViews = 0;
  /** The most that a hand has covered of it where it now lies. */
  mostCover = 0;
  /** Where hands were on it, along the line to seat 0, in card lengths. */
  readonly grips: number[] = [];
  look: Float32Array | null = null;
  private views: { evidence: Evidence; weight: number }[] = [];

  constructor(t: number, reading: FaceReading) {
    this.outline = reading.outline;
    this.identity = reading;
    this.restingSince = this.lastSeen = t;
  }

  get card(): Card | undefined {
    return this.identity.likely[0];
  }

  liesAt({ outline }: FaceReading, within = SAME_PLACE): boolean {
    return shiftBetween(this.outline, outline) < within;
  }

  reads(reading: FaceReading): boolean {
    // A doubtful reading counts only where the card was; a nudged card must be read surely.
    return (
      reading.likely[0] === this.card && chanceOfCard(reading) > (this.liesAt(reading) ? 0.5 : 0.9)
    );
  }

  /** Notes where it is now, without changing what it is taken to be. */
  follow(t: number, reading: FaceReading): void {
    if (!this.liesAt(reading)) this.steadyViews = 0;
    if (!this.liesAt(reading, NEARBY)) [this.restingSince, this.mostCover] = [t, 0];
    this.outline = reading.outline;
    this.lastSeen = t;
    this.steadyViews++;
    this.mostCover = Math.max(this.mostCover, reading.hand.cover);
  }

  /** Pools another reading. Clear and well-framed ones count for most. */
  learn(reading: FaceReading, clear: boolean): void {
    const weight = reading.framing * Math.max(0.05, 1 - 2 * reading.hand.cover) * (clear ? 3 : 1);
    if (this.views.every((view) => view.weight <= weight)) this.look = reading.look;
    this.views = [...this.views, { evidence: reading.evidence, weight }].slice(-VIEWS_KEPT);
    this.identity = identify(pool(this.views));
    if (clear) this.clearViews++;
  }
}
