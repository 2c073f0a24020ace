import { between, centreOf, contains, mapQuad, type Point, type Quad } from './geometry';
import { cellCentre } from './outlines';
import type { HandOnCard } from './reading';

/** Fewer cells of hand than this are noise. */
const FEWEST_CELLS = 4;

/** From the locator's map of hands. `card` is in its cells. */
export function handOn(card: Quad, hand: number[], toPicture: (cell: Point) => Point): HandOnCard {
  const isHand = (cell: number): boolean => hand[cell] >= 0.5;
  const middleOf = (cells: number[]): Point | null =>
    cells.length >= FEWEST_CELLS ? toPicture(centreOf(cells.map(cellCentre))) : null;
  const surroundings = mapQuad(card, (corner) => between(centreOf(card), corner, 1.5));
  const cells = [...hand.keys()];
  const ofCard = cells.filter((cell) => contains(card, cellCentre(cell)));
  const onCard = ofCard.filter(isHand);
  const near = cells.filter((cell) => isHand(cell) && contains(surroundings, cellCentre(cell)));
  return {
    cover: onCard.length / Math.max(1, ofCard.length),
    centre: middleOf(near),
    fingers: middleOf(onCard),
  };
}
