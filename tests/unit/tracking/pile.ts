import { RANKS, rankOf, suitOf, SUITS, type Card } from '../../../lib/games/cards';
import type { Observation } from '../../../lib/tracking/observations';
import { PileTracker } from '../../../lib/tracking/pile-tracker';
import { Visits } from '../../../lib/tracking/visits';
import { square } from '../../../lib/vision/geometry';
import { conclude, identify, KINDS } from '../../../lib/vision/reading';

const FRAME_MS = 33;

interface Look {
  /** Along the table, in pixels. A card is 100 long. */
  x?: number;
  /** The share of the card under a hand. */
  cover?: number;
  /** The logit by which the card leads. */
  lead?: number;
  /** The share of the pile that differs from when its top card was last seen. */
  changed?: number;
}

/** A centre pile whose readings and arms a test makes up, frame by frame. */
export class Pile {
  readonly observations: Observation[] = [];
  private t = 0;
  private ids = 0;
  private arm: number | null = null;
  private shown: Card | null = null;
  private readonly visits = new Visits();
  private readonly tracker = new PileTracker(0, this.visits, () => ++this.ids, identify);

  /** Landings and removals so far, as in `['7H', '8S', 'removed']`. */
  get story() {
    return this.observations.flatMap((seen) =>
      seen.type === 'landed' ? [seen.card] : seen.type === 'removed' ? ['removed'] : [],
    );
  }

  get lastLanding() {
    return this.observations.findLast((seen) => seen.type === 'landed')!;
  }

  wait(frames: number) {
    for (let i = 0; i < frames; i++) {
      const busy = this.arm === null ? 0 : 0.5;
      const reach = [0, 1].map((seat) => +(seat === this.arm));
      const t = (this.t += FRAME_MS);
      this.visits.record({ t, moving: busy, covered: busy, reach, side: 0, sideMoving: 0 });
    }
    return this;
  }

  reach(seat: number) {
    this.arm = seat;
    return this.wait(4);
  }

  leave() {
    this.arm = null;
    return this.wait(2);
  }

  show(card: Card, { x = 0, cover = 0, lead = 14, ...look }: Look = {}) {
    this.wait(2);
    const kinds = Array.from({ length: KINDS }, (_, i) => (RANKS[i] === rankOf(card) ? lead : 0));
    const reading = conclude(
      {
        outline: square({ x, y: 0 }, 100),
        framing: 0.999,
        evidence: { kinds, suits: SUITS.map((suit) => (suit === suitOf(card) ? lead : 0)) },
        hand: { cover, centre: null, fingers: null },
        look: null,
      },
      identify,
    );
    const clear = cover === 0 && this.arm === null;
    const changed = look.changed ?? (card === this.shown && cover === 0 ? 0.05 : 0.5);
    const glimpse = { t: this.t, reading: { ...reading, outline: reading.outline! }, grip: null };
    this.observations.push(...this.tracker.see({ ...glimpse, clear, changed }));
    if (cover === 0 && this.tracker.confirmedAt === this.t) this.shown = card;
    return this;
  }

  lay(card: Card, seat: number, x: number) {
    return this.reach(seat).show(card, { x, cover: 0.3 }).leave().show(card, { x }).wait(10);
  }
}
