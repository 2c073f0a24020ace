import { valueIndex } from '../../games/hexal/card-names';
import type { Attribute, HexalCard } from '../../games/hexal/cards';
import { mean, meanPoint } from '../chances';
import type { Answer, ValueLogits } from './answer';

export interface Example {
  card: HexalCard;
  answer: Answer;
}

/** `scatter` is the least that a value is taken to have, since a deck is taught under one lamp. */
const LIKENESS = {
  colour: { sharpness: 2, scatter: 0.04 },
  shape: { sharpness: 6, scatter: 0.1 },
  number: { sharpness: 1.3, scatter: 25 },
};
/** The network's own count is good on most designs, and the taught cards mend it on the rest. */
const OWN_COUNT = 0.4;

const squaredGap = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0);

/** Training judges a symbol's description by its direction alone. */
function direction(values: number[]): number[] {
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

const centred = (logits: number[]): number[] => logits.map((logit) => logit - mean(logits));

function nearestValue(
  examples: Example[],
  attribute: Attribute,
  describe: (answer: Answer) => number[],
): (answer: Answer) => number[] {
  const centres = Array.from({ length: 6 }, (_, value) => {
    const own = examples.filter(({ card }) => valueIndex(card, attribute) === value);
    return meanPoint(own.map(({ answer }) => describe(answer)));
  });
  const gaps = examples.map(({ card, answer }) =>
    squaredGap(describe(answer), centres[valueIndex(card, attribute)]),
  );
  const { sharpness, scatter } = LIKENESS[attribute];
  const scale = -sharpness / (mean(gaps) + scatter);
  return (answer) => {
    const point = describe(answer);
    return centres.map((centre) => scale * squaredGap(point, centre));
  };
}

/** Names a bought deck's values by the taught cards that the network describes most alike. */
export function taughtValues(examples: Example[]): (answer: Answer) => ValueLogits {
  const colour = nearestValue(examples, 'colour', ({ ink }) => ink);
  const shape = nearestValue(examples, 'shape', ({ symbol }) => direction(symbol));
  const number = nearestValue(examples, 'number', (answer) => centred(answer.number));
  return (answer) => ({
    colour: colour(answer),
    shape: shape(answer),
    number: number(answer).map((logit, i) => logit + OWN_COUNT * answer.number[i]),
  });
}
