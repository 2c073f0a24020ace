import type { Point, Quad } from '../vision/image/geometry';

export interface StackView {
  role: 'side' | 'centre' | 'draw' | 'unplaced';
  /** The pile's number; for a draw pile, its seat. */
  index: number;
  centre: Point;
  /** A card's long side there. */
  size: number;
  outline: Quad | null;
  /** A card of the other game lies on top. */
  otherDeck?: boolean;
}

export interface Advice {
  kind:
    | 'closer'
    | 'too-dark'
    | 'glare'
    | 'flicker'
    | 'shaking'
    | 'no-deal'
    | 'unsure-deck'
    | 'other-deck';
  pile?: number;
}

/** What to draw over the camera picture, in its pixels. */
export interface TableView {
  state: 'searching' | 'watching' | 'covered' | 'blind';
  stacks: StackView[];
  /** For each seat, a point on its side of the table. */
  seats: Point[];
  advice: Advice[];
}
