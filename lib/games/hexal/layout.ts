import { distance } from '../../vision/image/geometry';
import type { Layout, Layouts, Survey } from '../layout';

/** The first target lies within this share of the picture's shorter side from its middle. */
const MIDDLE = 0.3;
/** The next lies within this many card lengths of the last, and so nearer than anyone's hand. */
const NEXT = 1.6;
/** A card's length as a share of that side. The reader copes with 60% to 180% of it. */
const USUAL_CARD = 0.18;

function guesses({ stacks, whole, played: [last], watchedSince }: Survey): Layout[] {
  const [expected, reach] = last ? [last, NEXT * last.size] : [whole, MIDDLE * whole.size];
  const targets = stacks
    .filter(({ faceDown }) => !faceDown)
    .map((stack): Layout => ({
      piles: [stack],
      sides: [null],
      faceUp: true,
      opening: stack.since > watchedSince ? 'bare' : 'midway',
      merit: 3 * (1 - distance(stack.centre, expected.centre) / reach),
    }));
  // A bold pattern can hide every card from the finder, though not from the reader.
  const size = stacks.find(({ faceDown }) => faceDown)?.size ?? USUAL_CARD * whole.size;
  const middle = {
    piles: [last ?? { ...whole, size }],
    sides: [null],
    opening: null,
    faceUp: false,
    merit: 0,
  };
  return [...targets, middle];
}

export const HEXAL_LAYOUTS: Layouts = {
  movesAside: true,
  handles: 1,
  byHand: (piles) => ({ piles, sides: [null] }),
  guesses,
};
