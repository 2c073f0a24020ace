import type { Observation } from './observations';
import { CLEAR_GLIMPSE } from './pile-tracker';
import type { Reaches } from './reaches';

/** Credits each card of one pile to a seat by the bearing of the arm that laid it. */
export class Credits {
  private readonly seats = new Map<number, number[]>();

  constructor(private readonly reaches: Reaches) {}

  of<C>(seen: Observation<C>): Observation<C> {
    if (seen.type !== 'landed') return seen.type === 'settled' ? this.credited(seen) : seen;
    // The seating learns from each arm, so a faint glimpse, which may be no card, is left out.
    const clear = seen.glimpsed?.filter(({ rankConfidence }) => rankConfidence > CLEAR_GLIMPSE);
    for (const { id, touchedAt, seats } of [...(clear ?? []), seen])
      this.seats.set(id, this.reaches.seatChances(touchedAt, seats));
    const glimpsed = seen.glimpsed?.map((glimpse) => this.credited(glimpse));
    return { ...this.credited(seen), ...(glimpsed && { glimpsed }) };
  }

  private credited<Seen extends { id: number; seats: number[] }>(seen: Seen): Seen {
    return { ...seen, seats: this.seats.get(seen.id) ?? seen.seats };
  }
}
