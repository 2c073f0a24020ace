import type { Card } from '../games/cards';
import { shiftBetween, type Quad } from '../vision/geometry';
import { identify, pool, type Evidence, type Identity, type Reading } from '../vision/reading';

/** A reading in which something like a face-up card was outlined. */
export type FaceReading = Reading & { outline: Quad };

/** In card lengths. The locator's own jitter stays below the first. */
export const SAME_PLACE = 0.06;
export const NEARBY = 0.15;
/** A smaller share of a card than this under a hand is no hand. */
export const NO_HAND = 0.02;
export const FAIR = 0.9;
export const CERTAIN = 0.99;
const VIEWS_KEPT = 8;

export const chanceOfCard = ({ rankConfidence, suitConfidence }: Identity): number =>
  rankConfidence * suitConfidence;

/** The chance that a reading has both the right outline and the right card. */
export const qualityOf = (reading: Reading): number => reading.framing * chanceOfCard(reading);

/** One card on or over a pile, and all that has been seen of it. */
export class LyingCard {
  outline: Quad;
  identity: Identity;
  /** When it was first seen about where it now lies. */
  restingSince: number;
  lastSeen: number;
  /** Readings in a row that found it in the same place. */
  steadyViews = 0;
  /** Readings with no hand on it, and those of them in which nothing moved either. */
  freeViews = 0;
  clearViews = 0;
  /** The most that a hand has covered of it where it now lies. */
  mostCover = 0;
  best = { quality: 0, framing: 0 };
  /** Where hands were on it, along the line to seat 0, in card lengths. */
  readonly grips: number[] = [];
  look: Float32Array | null = null;
  private views: { evidence: Evidence; weight: number }[] = [];

  constructor(t: number, reading: FaceReading) {
    this.outline = reading.outline;
    this.identity = reading;
    this.restingSince = this.lastSeen = t;
  }

  get card(): Card {
    return this.identity.likely[0];
  }

  /** How much its readings weigh together. */
  get support(): number {
    return this.views.reduce((sum, { weight }) => sum + weight, 0);
  }

  liesAt({ outline }: FaceReading, within = SAME_PLACE): boolean {
    return shiftBetween(this.outline, outline) < within;
  }

  /** A doubtful reading counts only where the card was; a nudged card must be read surely. */
  reads(reading: FaceReading): boolean {
    return (
      reading.likely[0] === this.card && qualityOf(reading) > (this.liesAt(reading) ? 0.4 : FAIR)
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

  /** Pools another reading. A wrong outline reads doubtfully, so doubtful readings count little. */
  learn(reading: FaceReading, clear: boolean): void {
    const { cover } = reading.hand;
    const quality = qualityOf(reading);
    const weight = (quality ** 2 + 1e-4) * Math.max(0.1, 1 - 2 * cover) * (clear ? 2 : 1);
    if (this.views.every((view) => view.weight <= weight)) this.look = reading.look;
    this.views = [...this.views, { evidence: reading.evidence, weight }].slice(-VIEWS_KEPT);
    this.identity = identify(pool(this.views));
    if (quality > this.best.quality) this.best = { quality, framing: reading.framing };
    if (cover < NO_HAND) this.freeViews++;
    if (clear) this.clearViews++;
  }
}
