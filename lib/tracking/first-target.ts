import { median } from '../vision/chances';
import { distance } from '../vision/geometry';
import type { FoundStack } from '../vision/stack-finder';
import { nearest, type Place } from './layout';

/** The pile is looked for within this share of the picture's shorter side from its middle. */
export const MIDDLE = 0.3;
const PLAIN_STACK = 0.55;
/** A fan of cards is held towards its player, and nearer the camera than the backs on the table. */
const HELD = { from: 0.2, larger: 1.15 };
/** A card's length, as a share of the picture's shorter side. The reader copes with 60% to 180% of it. */
const USUAL_CARD = 0.18;

const isPlain = ({ strength }: FoundStack): boolean => strength > PLAIN_STACK;

/** A card's length on the table, or null when no back shows it. */
function backSize(found: FoundStack[]): number | null {
  const sizes = found.filter(({ faceDown }) => faceDown).map(({ size }) => size);
  return sizes.length > 0 ? median(sizes) : null;
}

/** `middle` is the picture's, with its shorter side as the size. */
export const looksHeld = ({ centre, size }: Place, found: FoundStack[], middle: Place): boolean =>
  distance(centre, middle.centre) > HELD.from * middle.size &&
  size > HELD.larger * (backSize(found.filter(isPlain)) ?? Infinity);

/** The finder can take an untidy pile for two stacks. */
const isApart = (place: Place, other: Place): boolean =>
  distance(place.centre, other.centre) > other.size;

/** Cards in a hand can pass for the first target, but lie further from the middle. */
export const isNearer = (place: Place, other: Place, middle: Place): boolean =>
  isApart(place, other) &&
  distance(place.centre, middle.centre) < distance(other.centre, middle.centre);

/** A fan's top card changes as a pile's does, so a far place is in doubt while a card lies much nearer. */
export function isRivalled(place: Place, found: FoundStack[], middle: Place): boolean {
  const away = distance(place.centre, middle.centre) / middle.size;
  const rivals = found.filter(
    (stack) => isPlain(stack) && !stack.faceDown && isApart(stack, place),
  );
  return away > HELD.from && nearest(rivals, middle, away / 2) !== undefined;
}

/** A patterned table can hide a card from the finder, or pass for one. The middle is then the best guess. */
export function firstPlace(
  found: FoundStack[],
  lying: FoundStack[],
  middle: Place,
): Place | undefined {
  const size = backSize(found);
  const guess = size === null ? undefined : { centre: middle.centre, size };
  return nearest(lying.filter(isPlain), middle, MIDDLE) ?? guess ?? nearest(lying, middle, MIDDLE);
}

/** Where the reader looks for the first target when the finder has not shown it. */
export const usualPlace = ({ centre, size }: Place): Place => ({ centre, size: USUAL_CARD * size });
