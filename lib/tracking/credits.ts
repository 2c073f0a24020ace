import { cameApart, gripOn, layOpen } from './grips';
import type { Glimpsed, Observation } from './observations';
import type { Sight } from './passing-cards';
import { CLEAR_GLIMPSE } from './pile-tracker';
import type { Reaches } from './reaches';

type Landed<C> = Extract<Observation<C>, { type: 'landed' }>;
type Credit = Pick<Glimpsed, 'seats' | 'sameTrip' | 'laidAlone'>;

/** The chance that a card which was never seen in a hand of its own was not that of the arm beside it. */
const UNSEEN_HAND = 0.08;

const orAnyones = (seats: number[]): number[] =>
  seats.map((chance) => (1 - UNSEEN_HAND) * chance + UNSEEN_HAND / seats.length);

/** Credits each card of one pile to a seat, by the arm that laid it and the hand that held it. */
export class Credits<C> {
  private readonly credits = new Map<number, Credit>();
  /** For each landing, whose any card hidden beneath it would be. */
  private readonly beneath = new Map<number, number[]>();
  private uncovered: { card: C; seats: number[] } | null = null;
  /** By when the hand had left the top card. */
  private letGoAt = Infinity;
  private topSights: readonly Sight<C>[] = [];

  constructor(private readonly reaches: Reaches) {}

  /** `sights` are those of each card that has just landed, by its id. */
  of(seen: Observation<C>, sights: ReadonlyMap<number, Sight<C>[]>): Observation<C> {
    if (seen.type === 'removed') {
      const seats = this.beneath.get(seen.id);
      this.uncovered = seen.shows && seats ? { card: seen.shows, seats } : null;
    }
    if (seen.type !== 'landed') return seen.type === 'settled' ? this.credited(seen) : seen;
    if (this.uncovered?.card === seen.card) {
      // The hand that is there now took a card away, and did not bring this one.
      this.credits.set(seen.id, { seats: this.uncovered.seats, sameTrip: false });
    } else this.credit(seen, sights);
    this.uncovered = null;
    const glimpsed = seen.glimpsed?.map((glimpse) => this.credited(glimpse));
    return { ...this.credited(seen), ...(glimpsed && { glimpsed }) };
  }

  private credit(landed: Landed<C>, sights: ReadonlyMap<number, Sight<C>[]>): void {
    // The seating learns from each arm, so a faint glimpse, which may be no card, is left out.
    const clear = landed.glimpsed?.filter(({ rankConfidence }) => rankConfidence > CLEAR_GLIMPSE);
    const cards = [...(clear ?? []), landed];
    const seen = cards.map(({ id }) => sights.get(id) ?? []);
    cards.forEach(({ id, touchedAt, seats: roughly, sameTrip }, i) => {
      const grip = gripOn(seen[i], touchedAt);
      const byArm = this.reaches.seatChances(touchedAt, roughly, grip);
      const seats = grip && seen[i].some(({ upper }) => !upper) ? byArm : orAnyones(byArm);
      // Neighbours' arms can pass for one that stays, but two cards at once hide the first.
      const alone = this.letGoAt <= touchedAt || cameApart(seen[i - 1] ?? this.topSights, seen[i]);
      const laidAlone = cameApart(seen[i], seen[i + 1] ?? []);
      this.credits.set(id, {
        seats,
        sameTrip: sameTrip && !alone,
        ...(laidAlone && { laidAlone }),
      });
    });
    this.topSights = seen[seen.length - 1];
    this.letGoAt = layOpen(this.topSights) ? landed.touchedAt : landed.t;
    this.beneath.set(landed.id, this.credited(landed.glimpsed?.at(-1) ?? landed).seats);
  }

  private credited<Seen extends { id: number } & Credit>(seen: Seen): Seen {
    return { ...seen, ...this.credits.get(seen.id) };
  }
}
