import type { Card } from '../../../decks/deck';
import { shiftBetween, type Quad } from '../../image/geometry';
import type { Picture } from '../../image/picture';
import type { Seen } from '../reading';
import { identifyHexal } from './evidence';

export type Face = Pick<Seen, 'framing' | 'evidence'>;
type Look = Face & { card: Card; quality: number; outline: Quad };

const WELL_READ = 0.98;
/** In card lengths. */
const UNMOVED = 0.08;
/** A covered card shows no more of itself to further looks. */
const MOST_LOOKS = 3;

function lookOf({ framing, evidence }: Face, outline: Quad): Look {
  const { likely, rankConfidence } = identifyHexal(evidence);
  return { framing, evidence, card: likely[0], quality: framing * rankConfidence, outline };
}

/** What has been read on a pile `since` a picture of it. It spares a covered card a look in every frame. */
export class EarlierLooks {
  private readonly onTop = new Map<Card, Look>();
  private readonly beneath: Look[] = [];

  constructor(readonly since?: Picture['data']) {}

  noteOnTop(face: Face, outline: Quad): void {
    const look = lookOf(face, outline);
    if (look.quality > WELL_READ) this.onTop.set(look.card, look);
  }

  noteBeneath(face: Face, outline: Quad): void {
    this.beneath.push(lookOf(face, outline));
  }

  /** The best look at the card with this `outline`, unless another is worth taking. */
  under(upper: Quad, outline: Quad): Face | undefined {
    const isThere = (place: Quad): boolean => shiftBetween(place, outline) < UNMOVED;
    // Squarely under the top card, what was read on top there may be that card itself.
    const there = [...(isThere(upper) ? [] : this.onTop.values()), ...this.beneath]
      .filter((look) => isThere(look.outline))
      .sort((a, b) => b.quality - a.quality);
    if (there.length < MOST_LOOKS && !there.some(({ quality }) => quality > WELL_READ))
      return undefined;
    return { framing: there[0].framing, evidence: there[0].evidence };
  }
}
