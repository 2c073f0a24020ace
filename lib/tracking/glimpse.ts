import type { FaceReading } from './lying-card';

/** One reading of a centre pile, with what the motion round it says. */
export interface Glimpse<C> {
  t: number;
  reading: FaceReading<C>;
  /** No hand is on the card and nothing moves over the pile. */
  clear: boolean;
  /** The share of the pile that looks different from when its top card was last seen free. */
  changed: number;
  /** Where a hand is on the card, along the line to each seat, in card lengths. */
  grip: number[] | null;
}
