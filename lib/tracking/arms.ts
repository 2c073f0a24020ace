import { likeliest } from '../vision/chances';
import { arrivalOf } from './arrival';
import type { PileEvidence } from './evidence';
import { ARM } from './fitted';
import type { Seating } from './seating';
import type { Sighting } from './sighting';
import type { DeedKind } from './story';
import { bearingsBy, flipOdds, flipSigns, stayAt, touchOf, tripOf } from './trips';
import type { Moment, Trip } from './trips';
import { SIGHTING, TIMING } from './tuning';

const MEMORY_MS = 2700;

/** Remembers the arms round each pile, and says from them who brought each card. */
export class Arms {
  private readonly moments: Moment[][] = [];
  private readonly trips = new WeakMap<Sighting, { trip: Trip; t: number; learned?: boolean }>();

  constructor(private readonly seating: Seating) {}

  note(pile: number, t: number, evidence: PileEvidence): void {
    const moments = (this.moments[pile] ??= []);
    moments.push({ ...evidence, t });
    while (moments[0].t < t - MEMORY_MS) moments.shift();
  }

  /** Fills in a sighting's seats when it begins, and again once its hand has shown. Returns whether it did. */
  credit(sighting: Sighting, t: number): boolean {
    const { from, pile, isBare } = sighting;
    const known = this.trips.get(sighting);
    if (isBare || (known && (known.t >= from + SIGHTING.firstMs || t < from + SIGHTING.firstMs)))
      return false;
    const moments = this.moments[pile];
    const arrival = arrivalOf(moments, sighting);
    const touch = touchOf(arrival);
    const trip = tripOf(moments, arrival);
    this.trips.set(sighting, { trip, t });
    sighting.seats = this.seating.chances(trip);
    sighting.flipOdds = flipOdds(flipSigns(moments, touch, pile, trip));
    sighting.stayMs = stayAt(moments, touch, likeliest(bearingsBy(ARM, trip)));
    if (known) return true;
    const earlier = this.hiderOf(pile, Math.min(touch, from - TIMING.oneHandMs));
    sighting.seatsBefore = earlier.map((chance) => (chance + 1 / earlier.length) / 2);
    return true;
  }

  /** The chance that each seat's hand was the one that hid a pile in this time, with no card to show for it. */
  hiderOf(pile: number, hiddenAt: number, shownAt = hiddenAt): number[] {
    return this.seating.chances(tripOf(this.moments[pile], { hiddenAt, shownAt, shown: [] }));
  }

  /** A card that was played shows where a player sits, once its hand has shown. Returns whether its seats changed. */
  learn(sighting: Sighting, kind: DeedKind): boolean {
    const { seating } = this;
    const known = this.trips.get(sighting);
    const isPlayed = kind === 'play' || kind === 'foul' || kind === 'beaten';
    if (!known || !isPlayed || known.learned || known.t < sighting.from + SIGHTING.firstMs)
      return false;
    // The first card shows how the ring of seats is turned. A later one must not vouch for itself.
    const isFirst = !seating.isKnown;
    seating.learn(known.trip);
    known.learned = true;
    if (isFirst) sighting.seats = seating.chances(known.trip);
    return isFirst;
  }
}
