import { CholeskyDecomposition, inverse, Matrix } from 'ml-matrix';
import type { Card } from '../../../decks/deck';
import { valueIndex } from '../../../decks/hexal/card-names';
import type { Attribute } from '../../../decks/hexal/cards';
import { mean, meanPoint } from '../../chances';

/** A taught card's description, and which of an attribute's six values the card has. */
export interface Described {
  value: number;
  point: number[];
}

export const describedBy = <T extends { card: Card }>(
  examples: T[],
  attribute: Attribute,
  describe: (example: T, index: number) => number[],
): Described[] =>
  examples.map((one, i) => ({ value: valueIndex(one.card, attribute), point: describe(one, i) }));

export const centresOf = (taught: Described[]): number[][] =>
  Array.from({ length: 6 }, (_, value) =>
    meanPoint(taught.filter((one) => one.value === value).map(({ point }) => point)),
  );

/** How far each point lies from the centre of its own value. */
export function straysOf(taught: Described[]): number[][] {
  const centres = centresOf(taught);
  return taught.map(({ value, point }) => point.map((part, i) => part - centres[value][i]));
}

export const meanSquare = (points: number[][]): number =>
  mean(points.map((point) => Math.hypot(...point) ** 2));

/**
 * Gives a point's squared gap from each value. A direction counts for less the more that cards of
 * one value scatter along it, and for half where their variance is `tolerated`.
 */
export function gapsFrom(taught: Described[], tolerated: number): (point: number[]) => number[] {
  const strays = new Matrix(straysOf(taught));
  const scatter = strays.transpose().mmul(strays);
  scatter.div(taught.length * tolerated).add(Matrix.eye(scatter.rows));
  const rows = inverse(new CholeskyDecomposition(scatter).lowerTriangularMatrix).to2DArray();
  const evened = (point: number[]): number[] =>
    rows.map((row, last) => {
      // The rest of a triangular matrix's row is zero.
      let sum = 0;
      for (let i = 0; i <= last; i++) sum += row[i] * point[i];
      return sum;
    });
  const centres = centresOf(taught).map(evened);
  return (point) => {
    const own = evened(point);
    return centres.map((centre) => centre.reduce((sum, part, i) => sum + (part - own[i]) ** 2, 0));
  };
}
