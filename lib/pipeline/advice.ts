import type { Scene } from '../table/scene';
import type { Picture } from '../vision/image/picture';
import type { Advice, StackView } from './table-view';
import { SIGHT } from './tuning';

const SMALLEST_CARD_PIXELS = 75;
/** So many of the latest cards being hard to read is the deck's doing. */
const HARD_CARDS = 3;
const BURNT_OUT = 253;
/** A card's middle is sampled on a grid this many points wide. */
const GRID = 15;

/** Nearly all of a card's middle is burnt out only under a reflection: print always shows. */
function glares({ data, width, height }: Picture, { centre, size }: StackView): boolean {
  const within = (middle: number, step: number, limit: number): number =>
    Math.max(0, Math.min(limit - 1, Math.round(middle + (step / (GRID - 1) - 0.5) * (size / 2))));
  let burnt = 0;
  for (let i = 0; i < GRID ** 2; i++) {
    const x = within(centre.x, i % GRID, width);
    const at = (within(centre.y, Math.floor(i / GRID), height) * width + x) * 4;
    if (Math.min(data[at], data[at + 1], data[at + 2]) >= BURNT_OUT) burnt++;
  }
  return burnt > 0.85 * GRID ** 2;
}

/** What the players could change so that the cards read better, the most telling first. */
export function adviceOn(
  frame: Picture,
  scene: Scene,
  stacks: StackView[],
  doubts: boolean[],
): Advice[] {
  const when = (applies: boolean, kind: Advice['kind']): Advice[] => (applies ? [{ kind }] : []);
  const small = stacks.length > 1 && stacks.every(({ size }) => size < SMALLEST_CARD_PIXELS);
  return [
    ...when(
      stacks.some(({ otherDeck }) => otherDeck),
      'other-deck',
    ),
    ...when(scene.flicker > SIGHT.flicker, 'flicker'),
    ...when(scene.thumbnail.brightness < SIGHT.dim, 'too-dark'),
    ...when(scene.shake > SIGHT.shake, 'shaking'),
    ...stacks
      .filter((stack) => stack.role === 'centre' && glares(frame, stack))
      .map(({ index }): Advice => ({ kind: 'glare', pile: index })),
    ...when(small, 'closer'),
    ...when(doubts.filter(Boolean).length >= HARD_CARDS, 'unsure-deck'),
  ];
}
