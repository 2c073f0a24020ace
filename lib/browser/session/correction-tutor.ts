import type { AnyCard } from '../../games/any-game';
import type { Card } from '../../games/cards';
import { isHexalCard } from '../../games/hexal/cards';
import { isCardCall, type Correction, type Scoresheet } from '../../log';
import type { Lookout } from '../worker/lookout';
import { ownDeck, sourceOf } from '../storage/own-deck';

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
    private readonly deck = ownDeck,
  ) {}

  dealt(t: number): void {
    this.teach();
    this.dealtAt = t;
  }

  corrected(correction: Correction<AnyCard>, sheet: Scoresheet<AnyCard>): void {
    if ('call' in correction && correction.call === this.pending?.call) this.undone();
    this.teach();
    void this.deck.reconsider(sheet);
    if (correction.type !== 'card' || isHexalCard(correction.card)) return;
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
