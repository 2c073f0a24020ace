import { JOKER } from '../../decks/standard/cards';
import type { Quad } from '../image/geometry';
import type { Reading } from './reading';

/** A card is evidence only when it reads this well one way or the other, with little of a hand on it. */
const CLEAR = 0.9;
const COVERED = 0.15;
/** Of the mirror's lead over the plain picture, to which each card adds up to `SUREST` either way. */
const BELIEVED = 2;
const PROVED = 10;
const DISPROVED = -5;
const SUREST = 5;
/** If this many cards don't show a mirror, there is none, or the deck reads well both ways. */
const ENOUGH_CARDS = 12;

/** In powers of ten, since a card with four indices reads at 99% in a mirror, and at 99.999% without. */
const meritOf = ({ framing, rankConfidence }: Reading): number =>
  framing * Math.min(SUREST, -Math.log10(1 - Math.min(1, rankConfidence)));

/**
 * Some webcams and selfie cameras mirror the picture, and a mirrored seven can pass for a six.
 * This has the first few cards read both ways, and keeps to the way that reads better.
 */
export class MirrorTrial {
  /** For each card, the sum of the mirror's leads and how many there were. It counts once however often it is read. */
  private readonly leads = new Map<unknown, { sum: number; count: number }>();
  private lead = 0;

  private get mirrored(): boolean {
    return this.lead > BELIEVED;
  }

  private get decided(): boolean {
    const { lead, leads, mirrored } = this;
    return lead > PROVED || lead < DISPROVED || (leads.size >= ENOUGH_CARDS && !mirrored);
  }

  /** A mirrored reading's outline runs anticlockwise. */
  async read([a, b, c, d]: Quad, readZone: (zone: Quad) => Promise<Reading>): Promise<Reading> {
    const read = (mirrored: boolean) => readZone(mirrored ? [b, a, d, c] : [a, b, c, d]);
    const believed = this.mirrored;
    const usual = await read(believed);
    const isPlainBack = usual.state === 'back' && usual.confidence > CLEAR;
    if (this.decided || !usual.outline || isPlainBack || usual.hand.cover > COVERED) return usual;
    const other = await read(!believed);
    const [plain, mirrored] = believed ? [other, usual] : [usual, other];
    const lead = meritOf(mirrored) - meritOf(plain);
    const better = lead > 0 ? mirrored : plain;
    // Many jokers have nothing on them that a mirror would spoil.
    if (better.likely[0] !== JOKER && better.framing * better.rankConfidence >= CLEAR) {
      const { sum, count } = this.leads.get(better.likely[0]) ?? { sum: 0, count: 0 };
      this.leads.set(better.likely[0], { sum: sum + lead, count: count + 1 });
      this.lead += (sum + lead) / (count + 1) - (count && sum / count);
    }
    return this.mirrored ? mirrored : plain;
  }
}
