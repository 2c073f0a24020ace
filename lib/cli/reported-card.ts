import type { Card } from '../decks/deck';
import { FRAMED, type Reading } from '../vision/read/reading';

/** A line of `read --json`, less its file. */
export interface ReportedCard {
  state: 'card' | 'back' | 'empty' | 'covered' | 'unsure';
  card: Card | null;
  confidence: number;
  /** Clockwise, in pixels of the upright picture. Null when no card was found. */
  corners: [x: number, y: number][] | null;
  /** It looks like a card of the other game. */
  otherDeck?: boolean;
}

export function reportedCard(reading: Reading): ReportedCard {
  const { state, card, confidence, outline, framing, otherDeck } = reading;
  const found = framing >= FRAMED ? outline : null;
  return {
    state,
    card,
    confidence: +confidence.toFixed(4),
    corners: found && found.map(({ x, y }) => [Math.round(x), Math.round(y)]),
    ...(otherDeck && { otherDeck }),
  };
}
