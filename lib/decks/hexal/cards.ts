import type { Card } from '../deck';

export const COLOURS = ['red', 'yellow', 'green', 'blue', 'purple', 'black'] as const;
export const SHAPES = ['circle', 'triangle', 'square', 'star', 'moon', 'pinwheel'] as const;
export const NUMBERS = [1, 2, 3, 4, 5, 6] as const;
export const ATTRIBUTES = ['colour', 'shape', 'number'] as const;

export type Colour = (typeof COLOURS)[number];
export type Shape = (typeof SHAPES)[number];
export type HexalNumber = (typeof NUMBERS)[number];
export type Attribute = (typeof ATTRIBUTES)[number];

export interface Values {
  colour: Colour;
  shape: Shape;
  number: HexalNumber;
}

export const VALUES = { colour: COLOURS, shape: SHAPES, number: NUMBERS } as const;

/** As in `blue-pinwheel-5`. */
export const hexalCard = ({ colour, shape, number }: Values): Card =>
  `${colour}-${shape}-${number}`;

export const HEXAL_CARDS: readonly Card[] = COLOURS.flatMap((colour) =>
  SHAPES.flatMap((shape) => NUMBERS.map((number) => hexalCard({ colour, shape, number }))),
);

export function valuesOf(card: Card): Values {
  const [colour, shape, number] = card.split('-');
  return { colour, shape, number: Number(number) } as Values;
}

const CARDS = new Set<string>(HEXAL_CARDS);
export const isHexalCard = (text: string): boolean => CARDS.has(text);

/** The attributes on which two cards agree. */
export function sharedAttributes(a: Card, b: Card): Attribute[] {
  const [first, second] = [valuesOf(a), valuesOf(b)];
  return ATTRIBUTES.filter((attribute) => first[attribute] === second[attribute]);
}
