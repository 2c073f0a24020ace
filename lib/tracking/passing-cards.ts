import type { Quad } from '../vision/geometry';
import { pool, type Identity } from '../vision/reading';
import { chanceOfCard, type FaceReading, type Identify } from './lying-card';

/** A card that was read on a pile for a moment, mostly under a hand. It may be a misreading. */
export interface PassingCard<C> {
  identity: Identity<C>;
  /** How well it was read at best, from 0 to 1. */
  clarity: number;
  /** Where it was last seen. */
  outline: Quad;
  from: number;
  until: number;
}

const FAINTEST = 0.3;
const MOST_KEPT = 40;

/** Fingers on a card spoil its outline sooner than its index, so the outline counts for half. */
const clarityOf = (reading: FaceReading<unknown>): number =>
  chanceOfCard(reading) * Math.min(1, 0.5 + reading.framing);

/** Every name that was read on a pile since its top card was last seen. */
export class PassingCards<C> {
  private readings: { t: number; reading: FaceReading<C> }[] = [];

  constructor(private readonly identify: Identify<C>) {}

  note(t: number, reading: FaceReading<C>): void {
    if (clarityOf(reading) < FAINTEST) return;
    this.readings = [...this.readings, { t, reading }].slice(-MOST_KEPT);
  }

  clear(): void {
    this.readings = [];
  }

  /** In the order of their first readings. */
  get all(): PassingCard<C>[] {
    const names = new Set(this.readings.map(({ reading }) => reading.likely[0]));
    return [...names].map((card) => {
      const own = this.readings.filter(({ reading }) => reading.likely[0] === card);
      const views = own.map(({ reading }) => ({ ...reading, weight: clarityOf(reading) ** 2 }));
      return {
        identity: this.identify(pool(views)),
        clarity: Math.max(...own.map(({ reading }) => clarityOf(reading))),
        outline: own[own.length - 1].reading.outline,
        from: own[0].t,
        until: own[own.length - 1].t,
      };
    });
  }
}
