import type { Place } from '../vision/image/geometry';

/** A card or a pile of cards that lies on the table. */
export interface Stack extends Place {
  faceDown: boolean;
  /** When it was first seen there, and when its back became a face. */
  since: number;
  turnedAt: number | null;
}

/**
 * How the centre piles were found: dealt face down, with their first cards just put on a bare
 * centre, or face up from some earlier time.
 */
export type Opening = 'dealt' | 'bare' | 'midway';

/** One guess at which stacks are the game's. */
export interface Layout {
  piles: Place[];
  /** For each pile, the stack from which cards are turned onto it, if that is in view. */
  sides: (Place | null)[];
  /** Null for a guess that the cards have yet to bear out, which can't unseat another. */
  opening: Opening | null;
  faceUp: boolean;
  /** Roughly its log-odds. Nothing below nought is a layout. */
  merit: number;
}

export interface Survey {
  stacks: readonly Stack[];
  /** The picture's middle, with its shorter side as the size. */
  whole: Place;
  /** Where cards have been played, since the camera last moved. */
  played: readonly Place[];
  /** A stack that was first seen after this was put there in plain view. */
  watchedSince: number;
  t: number;
}

export interface Layouts {
  /** A pile that leaves its place was moved aside, and play goes on. Otherwise the game is over. */
  movesAside: boolean;
  /** How many places the players drag when they lay it out by hand. */
  handles: number;
  byHand(places: Place[]): Pick<Layout, 'piles' | 'sides'>;
  guesses(survey: Survey): Layout[];
}
