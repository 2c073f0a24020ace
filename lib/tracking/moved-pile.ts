import type { FoundStack } from '../vision/stack-finder';
import { nearest, stacksNear, type Place } from './layout';

/** In card lengths. A pile that lies nearer was only nudged, and one further off is in a hand. */
const ASIDE = { from: 0.9, to: 2.6 };
/** A card in a hand is nearer the camera than the pile was. */
const HELD_LARGER = 1.2;

/** The face-up stacks that could be the pile moved aside, nearest first. None while one lies at its place. */
export function placesAside(found: readonly FoundStack[], pile: Place): FoundStack[] {
  if (nearest(found, pile, ASIDE.from)) return [];
  return stacksNear(found, pile, ASIDE.to).filter(
    ({ faceDown, size }) => !faceDown && size < HELD_LARGER * pile.size,
  );
}
