import type { Card } from '../../decks/deck';
import { deckWith } from '../../decks/list';
import { isCardCall, type Correction, type Scoresheet } from '../../log';
import { sourceOf, taughtStandard } from '../storage/taught-standard';
import type { Lookout } from '../worker/lookout';

interface Pending {
  call: number;
  card: Card;
  source: string;
  look: Promise<Float32Array | null>;
}

/** Teaches the reader the players' standard deck from the cards that they correct. */
export class CorrectionTutor {
  /** Held back for as long as the correction can be undone, so that a slip teaches nothing. */
  private pending: Pending | null = null;
  /** The tracker numbers its landings afresh at each deal, so older calls have no look. */
  private dealtAt = -Infinity;

  constructor(
    private readonly lookout: Pick<Lookout, 'lookOf'>,
    private readonly deck = taughtStandard,
  ) {}

  dealt(t: number): void {
    this.teach();
    this.dealtAt = t;
  }

  corrected(correction: Correction, sheet: Scoresheet): void {
    if ('call' in correction && correction.call === this.pending?.call) this.undone();
    this.teach();
    void this.deck.reconsider(sheet);
    if (correction.type !== 'card' || deckWith(correction.card).bought) return;
    const call = sheet.lines.findLast((line) => line.call.id === correction.call)?.call;
    if (!call || !isCardCall(call) || call.landing === undefined || call.t < this.dealtAt) return;
    const look = this.lookout.lookOf(call.landing);
    this.pending = { call: call.id, card: correction.card, source: sourceOf(call), look };
  }

  undone(): void {
    this.pending = null;
  }

  teach(): void {
    if (!this.pending) return;
    const { card, source, look } = this.pending;
    this.pending = null;
    void look.then((look) => look && this.deck.teach([{ card, look, source }]));
  }
}
