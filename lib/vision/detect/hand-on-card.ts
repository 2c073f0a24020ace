import { between, centreOf, mapQuad, type Point, type Quad } from '../image/geometry';
import { cellCentre, cellsIn } from './outlines';
import type { HandOnCard } from '../read/reading';

/** Fewer cells of hand than this are noise. */
const FEWEST_CELLS = 4;

/** From the locator's map of hands. `card` is in its cells. */
export function handOn(card: Quad, hand: number[], toPicture: (cell: Point) => Point): HandOnCard {
  const isHand = (cell: number): boolean => hand[cell] >= 0.5;
  const middleOf = (cells: number[]): Point | null =>
    cells.length >= FEWEST_CELLS ? toPicture(centreOf(cells.map(cellCentre))) : null;
  const surroundings = mapQuad(card, (corner) => between(centreOf(card), corner, 1.5));
  const ofCard = cellsIn(card);
  const onCard = ofCard.filter(isHand);
  const near = cellsIn(surroundings).filter(isHand);
  return {
    cover: onCard.length / Math.max(1, ofCard.length),
    centre: middleOf(near),
    fingers: middleOf(onCard),
  };
}
