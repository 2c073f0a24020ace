import { shiftBetween, type Quad } from '../vision/geometry';
import { pool, type Evidence, type Identity, type Reading } from '../vision/reading';

/** A reading in which something like a face-up card was outlined. */
export type FaceReading<C> = Reading<C> & { outline: Quad };

/** Names the card of a game's deck that the evidence speaks for. */
export type Identify<C> = (evidence: Evidence) => Identity<C>;

/** In card lengths. The locator's own jitter stays below the first. */
export const SAME_PLACE = 0.06;
export const NEARBY = 0.15;
/** A smaller share of a card than this under a hand is no hand. */
export const NO_HAND = 0.02;
/** A larger share than this is a hand for sure. */
export const FINGERS = 0.06;
export const FAIR = 0.9;
export const VERY_SURE = 0.98;
export const CERTAIN = 0.99;
const VIEWS_KEPT = 8;

export const chanceOfCard = ({ rankConfidence, suitConfidence }: Identity<unknown>): number =>
  rankConfidence * suitConfidence;

/** The chance that a reading has both the right outline and the right card. */
export const qualityOf = (reading: Reading<unknown>): number =>
  reading.framing * chanceOfCard(reading);

/** One card on or over a pile, and all that has been seen of it. */
export class LyingCard<C> {
  outline: Quad;
  identity: Identity<C>;
  /** When it was first seen about where it now lies. */
  restingSince: number;
  lastSeen: number;
  /** Readings in a row that found it in the same place. */
  steadyViews = 0;
  /** Readings with no hand on it, and those of them in which nothing moved either. */
  freeViews = 0;
  clearViews = 0;
  /** Readings in a row with no hand on it or beside it. */
  loneViews = 0;
  /** The share of it that a hand covers, and the most that one has covered where it now lies. */
  cover = 0;
  mostCover = 0;
  best = { quality: 0, framing: 0 };
  look: Float32Array | null = null;
  private views: { evidence: Evidence; weight: number }[] = [];

  constructor(
    t: number,
    reading: FaceReading<C>,
    private readonly identify: Identify<C>,
  ) {
    this.outline = reading.outline;
    this.identity = reading;
    this.restingSince = this.lastSeen = t;
  }

  get card(): C {
    return this.identity.likely[0];
  }

  /** How much its readings weigh together. */
  get support(): number {
    return this.views.reduce((sum, { weight }) => sum + weight, 0);
  }

  /** A hand was on it where it lies, and has gone. */
  get wasLetGo(): boolean {
    return this.mostCover > FINGERS && this.cover < NO_HAND;
  }

  liesAt({ outline }: FaceReading<C>, within = SAME_PLACE): boolean {
    return shiftBetween(this.outline, outline) < within;
  }

  /** A doubtful reading counts only where the card was; a nudged card must be read surely. */
  reads(reading: FaceReading<C>): boolean {
    return (
      reading.likely[0] === this.card && qualityOf(reading) > (this.liesAt(reading) ? 0.4 : FAIR)
    );
  }

  /** Notes where it is now, without changing what it is taken to be. */
  follow(t: number, reading: FaceReading<C>): void {
    if (!this.liesAt(reading)) this.steadyViews = 0;
    if (!this.liesAt(reading, NEARBY)) [this.restingSince, this.mostCover] = [t, 0];
    this.outline = reading.outline;
    this.lastSeen = t;
    this.steadyViews++;
    this.loneViews = reading.hand.centre ? 0 : this.loneViews + 1;
    this.cover = reading.hand.cover;
    this.mostCover = Math.max(this.mostCover, this.cover);
  }

  /** Pools another reading. A wrong outline reads doubtfully, so doubtful readings count little. */
  learn(reading: FaceReading<C>, clear: boolean): void {
    const { cover } = reading.hand;
    const quality = qualityOf(reading);
    const weight = (quality ** 2 + 1e-4) * Math.max(0.1, 1 - 2 * cover) * (clear ? 2 : 1);
    if (this.views.every((view) => view.weight <= weight)) this.look = reading.look;
    this.views = [...this.views, { evidence: reading.evidence, weight }].slice(-VIEWS_KEPT);
    this.identity = this.identify(pool(this.views));
    if (quality > this.best.quality) this.best = { quality, framing: reading.framing };
    if (cover < NO_HAND) this.freeViews++;
    if (clear) this.clearViews++;
  }
}
