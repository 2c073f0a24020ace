import { HEXAL_CARDS } from '../decks/hexal/cards';

/** Sizes are in points. */
export const PAPERS = {
  a4: { name: 'A4', size: [595.28, 841.89] },
  letter: { name: 'Letter', size: [612, 792] },
} as const;
export type Paper = keyof typeof PAPERS;

export const PER_SHEET = 9;
export const SHEETS = HEXAL_CARDS.length / PER_SHEET;

export interface Printing {
  paper: Paper;
  backs: boolean;
}
