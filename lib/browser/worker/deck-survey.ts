import type { Card } from '../../decks/deck';
import { copiesOf } from '../../decks/standard/cards';
import type { Point } from '../../vision/image/geometry';
import type { Reading } from '../../vision/read/card-reader';

/** A card lies still when two looks running find it this near, in card lengths, and this alike. */
const STILL_WITHIN = 0.06;
const SAME_LOOK = 0.9;
/** A card that has been moved is outlined a little differently, and so looks less alike. */
const MOVED_LOOK = 0.8;

/** One card as it was seen on the table. */
export interface Specimen {
  id: number;
  look: Float32Array;
  centre: Point;
  /** The outline's diagonal, in pixels. */
  size: number;
  /** The reader's guesses, best first. */
  likely: Card[];
  /** Null while it awaits the player's word, and `skipped` for a back or when that was "not a card". */
  card: Card | 'skipped' | null;
}

type Spot = Omit<Specimen, 'id'>;

function likeness(a: Float32Array, b: Float32Array): number {
  const dot = (x: Float32Array, y: Float32Array) => x.reduce((sum, v, i) => sum + v * y[i], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

const liesAs = (a: Spot, b: Spot): boolean =>
  Math.hypot(a.centre.x - b.centre.x, a.centre.y - b.centre.y) < STILL_WITHIN * a.size &&
  a.likely.slice(0, 2).includes(b.likely[0]) &&
  likeness(a.look, b.look) > SAME_LOOK;

function spotOf({ state, card, look, outline, likely }: Reading): Spot | [] {
  if (!look || !outline || state === 'covered') return [];
  const [a, , c] = outline;
  const centre = { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 };
  const place = { look, centre, size: Math.hypot(a.x - c.x, a.y - c.y) };
  // Nobody is asked about a back, but it is kept: a joker printed to its edges can pass for one.
  return state === 'back'
    ? { ...place, likely: [state], card: 'skipped' }
    : { ...place, likely, card };
}

/** Collects a deck as it is dealt face up: each card once, with the doubtful ones set apart. */
export class DeckSurvey {
  specimens: readonly Specimen[] = [];
  private lastSeen: Spot[] = [];

  /** Takes one frame's readings, and returns the cards that have newly come to rest. */
  notice(readings: readonly Reading[]): Specimen[] {
    const spots = readings.flatMap(spotOf);
    const resting = spots.filter((spot) => this.lastSeen.some((last) => liesAs(spot, last)));
    this.lastSeen = spots;
    const known = this.specimens.length;
    for (const spot of resting) {
      if (this.specimens.some((specimen) => liesAs(spot, specimen))) continue;
      const twins = this.specimens.filter(({ card }) => card !== null && card === spot.card);
      if (twins.some(({ look }) => likeness(look, spot.look) > MOVED_LOOK)) continue;
      // One more than a deck has, if it looks different, is a doubt however sure it read.
      const tooMany = spot.card && spot.card !== 'skipped' && twins.length >= copiesOf(spot.card);
      const card = tooMany ? null : spot.card;
      this.specimens = [...this.specimens, { ...spot, card, id: this.specimens.length }];
    }
    return this.specimens.slice(known);
  }

  /** The player's word on one of them. */
  name(id: number, card: Card | 'skipped'): void {
    this.specimens = this.specimens.with(id, { ...this.specimens[id], card });
  }
}

export const looksOf = (specimens: readonly Specimen[]) =>
  specimens.flatMap(({ card, look }) => (card && card !== 'skipped' ? { card, look } : []));
