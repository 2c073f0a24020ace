import type { Card } from '../../../decks/deck';
import { valueIndex } from '../../../decks/hexal/card-names';
import type { Attribute } from '../../../decks/hexal/cards';
import { likeliest, mean } from '../../chances';
import type { Description, ValueLogits } from '../../read/hexal/description';
import { describedBy, gapsFrom, meanSquare, straysOf } from './scatter';

export interface Example {
  card: Card;
  description: Description;
}

/**
 * `scatter` is the least that a value is taken to have, since a deck is taught under one lamp.
 * A direction counts for half when it holds the `tolerated` share of the taught cards' scatter.
 */
const LIKENESS = {
  colour: { sharpness: 3, scatter: 0.04, tolerated: Infinity },
  shape: { sharpness: 7, scatter: 0.1, tolerated: 0.04 },
  number: { sharpness: 1.3, scatter: 25, tolerated: Infinity },
};
/** A card's gaps from the nearest shape and number, in scatters: the usual sum, and what more costs. */
const STRANGENESS = { usual: 1.5, cost: 0.6 };
/** The network's own count is ignored when it has this share of the taught cards right, or less. */
const WORTHLESS_COUNT = 0.4;

/** Training judges a symbol's description by its direction alone. */
function direction(values: number[]): number[] {
  const length = Math.hypot(...values);
  return values.map((value) => value / length);
}

const centred = (logits: number[]): number[] => logits.map((logit) => logit - mean(logits));

/** Gives a description's gap from each of the six values, in units of the taught cards' own scatter. */
function gapsFromValues(
  examples: Example[],
  attribute: Attribute,
  describe: (description: Description) => number[],
): (description: Description) => number[] {
  const taught = describedBy(examples, attribute, ({ description }) => describe(description));
  const { tolerated, scatter: least } = LIKENESS[attribute];
  const gaps = gapsFrom(taught, tolerated * (meanSquare(straysOf(taught)) + 1e-3));
  const scatter = mean(taught.map(({ value, point }) => gaps(point)[value])) + least;
  return (description) => gaps(describe(description)).map((gap) => gap / scatter);
}

/** The network counts most designs well by itself, and the taught cards show whether this is one. */
function trustInCount(examples: Example[]): number {
  const right = examples.map(({ card, description }) =>
    Number(likeliest(description.number) === valueIndex(card, 'number')),
  );
  return Math.max(0, (mean(right) - WORTHLESS_COUNT) / (1 - WORTHLESS_COUNT));
}

/**
 * Names a taught deck's values by the taught cards that the network describes most alike.
 * `fit` falls from 1 when it is like none of them, as a wrongly outlined card is.
 */
export function taughtValues(
  examples: Example[],
): (description: Description) => ValueLogits & { fit: number } {
  const gaps = {
    colour: gapsFromValues(examples, 'colour', ({ ink }) => ink),
    shape: gapsFromValues(examples, 'shape', ({ symbol }) => direction(symbol)),
    number: gapsFromValues(examples, 'number', (description) => centred(description.number)),
  };
  const trust = trustInCount(examples);
  return (description) => {
    const [shape, number] = [gaps.shape(description), gaps.number(description)];
    const strangeness = Math.min(...shape) + Math.min(...number) - STRANGENESS.usual;
    return {
      // The network can be far out on the ink of a strange design, so a wide gap says little more.
      colour: gaps.colour(description).map((gap) => -LIKENESS.colour.sharpness * Math.log(2 + gap)),
      shape: shape.map((gap) => -LIKENESS.shape.sharpness * gap),
      number: number.map(
        (gap, i) => trust * description.number[i] - LIKENESS.number.sharpness * gap,
      ),
      fit: Math.exp(-STRANGENESS.cost * Math.max(0, strangeness)),
    };
  };
}
