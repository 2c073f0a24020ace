import type { Card, ValueNames } from '../deck';
import { ATTRIBUTES, COLOURS, hexalCard, NUMBERS, SHAPES, VALUES, valuesOf } from './cards';
import type { Attribute } from './cards';

/** In the order of `VALUES`. A taught deck has names of its own, which its owner gives. */
export const OUR_NAMES: ValueNames = {
  colour: COLOURS,
  shape: SHAPES,
  number: ['one', 'two', 'three', 'four', 'five', 'six'],
};

/** Where a card's value stands among the six, from 0. */
export const valueIndex = (card: Card, attribute: Attribute): number =>
  (VALUES[attribute] as readonly unknown[]).indexOf(valuesOf(card)[attribute]);

export const cardAt = (colour: number, shape: number, number: number): Card =>
  hexalCard({ colour: COLOURS[colour], shape: SHAPES[shape], number: NUMBERS[number] });

/** "blue", "pinwheel" or "five" */
export const valueName = (card: Card, attribute: Attribute, names = OUR_NAMES): string =>
  names[attribute][valueIndex(card, attribute)];

/** "blue pinwheel five" */
export const hexalCardName = (card: Card, names = OUR_NAMES): string =>
  ATTRIBUTES.map((attribute) => valueName(card, attribute, names)).join(' ');

/** Reads `blue-pinwheel-5` or `Five blue pinwheels`. Null when the text names no card. */
export function parseHexalCard(text: string): Card | null {
  const words: string[] = text.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
  const [colour, shape, number] = ATTRIBUTES.map((attribute) =>
    OUR_NAMES[attribute].findIndex((name, i) =>
      [name, `${name}s`, String(VALUES[attribute][i])].some((word) => words.includes(word)),
    ),
  );
  const complete = words.length === ATTRIBUTES.length && Math.min(colour, shape, number) >= 0;
  return complete ? cardAt(colour, shape, number) : null;
}
