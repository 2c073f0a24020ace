import { RANKS, rankOf, suitOf, SUITS, type Card } from '../../../lib/games/cards';
import { valueIndex } from '../../../lib/games/hexal/card-names';
import { ATTRIBUTES } from '../../../lib/games/hexal/cards';
import { hexalRuns } from '../../../lib/tracking/hexal-runs';
import type { Observation } from '../../../lib/tracking/observations';
import { PileTracker } from '../../../lib/tracking/pile-tracker';
import { Visits } from '../../../lib/tracking/visits';
import { square } from '../../../lib/vision/geometry';
import { identifyHexal } from '../../../lib/vision/hexal/evidence';
import { conclude, identify, KINDS } from '../../../lib/vision/reading';

const FRAME_MS = 33;

interface Look {
  /** Along the table, in pixels. A card is 100 long. */
  x?: number;
  /** The share of the card under a hand. */
  cover?: number;
  /** The logit by which the card leads. */
  lead?: number;
  /** Where the hand is, from the middle of the card. */
  hand?: { x: number; y: number };
  /** A Hexal card that is next likeliest. */
  or?: string;
  /** The share of the pile that differs from when its top card was last seen. */
  changed?: number;
  /** A Hexal card that shows from under this one. Null if one was looked for in vain. */
  under?: { card: string; x: number; lead?: number; or?: string; marked?: number } | null;
}

const SPEED = {
  identify,
  runs: undefined,
  evidence: (card, lead) => ({
    kinds: Array.from({ length: KINDS }, (_, i) => (RANKS[i] === rankOf(card) ? lead : 0)),
    suits: SUITS.map((suit) => (suit === suitOf(card) ? lead : 0)),
  }),
};

export const HEXAL = {
  identify: identifyHexal,
  runs: hexalRuns,
  evidence: (card, lead, other = card) => ({
    kinds: [14, 0, 0],
    suits: ATTRIBUTES.flatMap((attribute) => {
      const logits = Array(6)
        .fill(0)
        .with(valueIndex(other, attribute), lead - 2);
      return logits.with(valueIndex(card, attribute), lead);
    }),
  }),
};

export function readingOf(game, card, { x = 0, cover = 0, lead = 14, hand, or, under }: Look = {}) {
  const seen = {
    outline: square({ x, y: 0 }, 100),
    framing: 0.999,
    evidence: game.evidence(card, lead, or),
    hand: { cover, centre: hand ? { x: x + hand.x, y: hand.y } : null, fingers: null },
    look: null,
  };
  const beneath = under && {
    outline: square({ x: under.x, y: 0 }, 100),
    framing: 0.999,
    marked: under.marked ?? 0.99,
    evidence: game.evidence(under.card, under.lead ?? 14, under.or),
  };
  return { ...conclude(seen, game.identify), beneath };
}

/** A centre pile whose readings and arms a test makes up, frame by frame. */
export class Pile {
  readonly observations: Observation[] = [];
  t = 0;
  private ids = 0;
  private arm: number | null = null;
  private shown: Card | null = null;
  private readonly visits = new Visits();
  readonly tracker;

  constructor(private readonly game = SPEED) {
    this.tracker = new PileTracker(0, this.visits, () => ++this.ids, game.identify, game.runs);
  }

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

  show(card: Card, look: Look = {}) {
    this.wait(2);
    const { cover = 0 } = look;
    const clear = cover === 0 && this.arm === null;
    const changed = look.changed ?? (card === this.shown && cover === 0 ? 0.05 : 0.5);
    const glimpse = { t: this.t, reading: readingOf(this.game, card, look), grip: null };
    this.observations.push(...this.tracker.see({ ...glimpse, clear, changed }));
    if (cover === 0 && this.tracker.confirmedAt === this.t) this.shown = card;
    return this;
  }

  lay(card: Card, seat: number, x: number) {
    return this.reach(seat).show(card, { x, cover: 0.3 }).leave().show(card, { x }).wait(10);
  }
}
