import { valueIndex } from '../../games/hexal/card-names';
import type { Attribute, HexalCard } from '../../games/hexal/cards';
import { likeliest, mean, meanPoint } from '../chances';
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
/** A card's gaps from the nearest shape and number, in scatters: the usual sum, and what more costs. */
const STRANGENESS = { usual: 1.5, cost: 0.6 };
/** The network's own count is ignored when it has this share of the taught cards right, or less. */
const WORTHLESS_COUNT = 0.4;

const squaredGap = (a: number[], b: number[]): number =>
  a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0);

/** Training judges a symbol's description by its direction alone. */
function direction(values: number[]): number[] {
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

const centred = (logits: number[]): number[] => logits.map((logit) => logit - mean(logits));

/** Gives an answer's gap from each of the six values, in units of the taught cards' own scatter. */
function gapsFromValues(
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
  const scatter = mean(gaps) + LIKENESS[attribute].scatter;
  return (answer) => {
    const point = describe(answer);
    return centres.map((centre) => squaredGap(point, centre) / scatter);
  };
}

/** The network counts most designs well by itself, and the taught cards show whether this is one. */
export function trustInCount(examples: Example[]): number {
  const right = examples.map(({ card, answer }) =>
    Number(likeliest(answer.number) === valueIndex(card, 'number')),
  );
  return Math.max(0, (mean(right) - WORTHLESS_COUNT) / (1 - WORTHLESS_COUNT));
}

/**
 * Names a bought deck's values by the taught cards that the network describes most alike.
 * `fit` falls from 1 when it is like none of them, as a wrongly outlined card is.
 */
export function taughtValues(
  examples: Example[],
): (answer: Answer) => ValueLogits & { fit: number } {
  const gaps = {
    colour: gapsFromValues(examples, 'colour', ({ ink }) => ink),
    shape: gapsFromValues(examples, 'shape', ({ symbol }) => direction(symbol)),
    number: gapsFromValues(examples, 'number', (answer) => centred(answer.number)),
  };
  const trust = trustInCount(examples);
  return (answer) => {
    const [shape, number] = [gaps.shape(answer), gaps.number(answer)];
    const strangeness = Math.min(...shape) + Math.min(...number) - STRANGENESS.usual;
    return {
      colour: gaps.colour(answer).map((gap) => -LIKENESS.colour.sharpness * gap),
      shape: shape.map((gap) => -LIKENESS.shape.sharpness * gap),
      number: number.map((gap, i) => trust * answer.number[i] - LIKENESS.number.sharpness * gap),
      fit: Math.exp(-STRANGENESS.cost * Math.max(0, strangeness)),
    };
  };
}
