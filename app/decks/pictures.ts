import { createContext, type ReactNode } from 'react';
import type { Card, DeckStyle } from '@/lib/decks/deck';

/** Cards inside it are drawn and named as this taught deck's. Null stands for the printed deck. */
export const TaughtStyle = createContext<DeckStyle | null>(null);

export interface FaceProps {
  card: Card;
  className: string;
}

export interface PickerProps {
  /** The card that stands now. */
  value?: Card | null;
  onPick: (card: Card) => void;
}

/** How one deck is drawn. */
export interface Pictures {
  /** A card, or the deck's back. */
  Face(props: FaceProps): ReactNode;
  /** The address of the same picture. */
  address(card: Card, taught: DeckStyle | null): string;
  Chip(props: { card: Card }): ReactNode;
  /** The text size that makes a chip fill a button. */
  answerSize: string;
  Picker(props: PickerProps): ReactNode;
  /** The picker only hints at the card that stands. */
  hidesPick?: boolean;
}
