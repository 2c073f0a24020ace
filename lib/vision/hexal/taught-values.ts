import { valueIndex } from '../../games/hexal/card-names';
import type { Attribute, HexalCard } from '../../games/hexal/cards';
import type { Answer, ValueLogits } from './answer';

export interface Example {
  card: HexalCard;
  answer: Answer;
}

/** The least scatter that a value is taken to have, since a deck is taught under one lamp. */
const LEAST_SCATTER = { colour: +(process.env.SC ?? 0.04), shape: +(process.env.SS ?? 0.05) };

const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const squaredGap = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0);

/** Training judges a symbol's description by its direction alone. */
function direction(values: number[]): number[] {
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

function nearestValue(
  examples: Example[],
  attribute: Exclude<Attribute, 'number'>,
  describe: (answer: Answer) => number[],
): (answer: Answer) => number[] {
  const centres = Array.from({ length: 6 }, (_, value) => {
    const own = examples.filter(({ card }) => valueIndex(card, attribute) === value);
    const points = own.map(({ answer }) => describe(answer));
    return points[0].map((_, i) => mean(points.map((point) => point[i])));
  });
  const gaps = examples.map(({ card, answer }) =>
    squaredGap(describe(answer), centres[valueIndex(card, attribute)]),
  );
  const scatter = mean(gaps) + LEAST_SCATTER[attribute];
  return (answer) => centres.map((centre) => (-2 * squaredGap(describe(answer), centre)) / scatter);
}

/** Names a bought deck's values by the taught cards that the network describes most alike. */
export function taughtValues(examples: Example[]): (answer: Answer) => ValueLogits {
  const colour = nearestValue(examples, 'colour', ({ ink }) => ink);
  const shape = nearestValue(examples, 'shape', ({ symbol }) => direction(symbol));
  return (answer) => ({ colour: colour(answer), shape: shape(answer), number: answer.number });
}
