import type { Card } from '../decks/deck';
import { COLOURS, valuesOf, type Colour, type HexalNumber, type Shape } from '../decks/hexal/cards';
import { lettering } from './lettering';
import { around, bothWays, CARD, polygon, roundedBox, type Mark, type Placing } from './marks';

const PAPER = '#ffffff';
const NIGHT = '#14303f';

/** `deep` is dark enough for lettering on white. The hues stay apart when a printer dulls them. */
export const INKS: Record<Colour, { ink: string; deep: string }> = {
  red: { ink: '#e03a1e', deep: '#b82a12' },
  yellow: { ink: '#f2b200', deep: '#8f6400' },
  green: { ink: '#14a05a', deep: '#0a7340' },
  blue: { ink: '#1672dc', deep: '#0f55ad' },
  purple: { ink: '#a133ad', deep: '#7f238a' },
  black: { ink: '#26282c', deep: '#26282c' },
};

const spokes = (count: number): number[] =>
  Array.from({ length: count }, (_, i) => (360 * i) / count);
const HEXAGON = polygon(spokes(6).map((angle) => around(angle, 1)));

function vane(angle: number): string {
  const [hub, tip] = [around(angle + 45, 0.09), around(angle + 5, 1.08)];
  return `M${hub.x} ${hub.y}L${tip.x} ${tip.y}A0.5 0.5 0 0 1 ${hub.x} ${hub.y}Z`;
}

/** Each fills about a circle of radius 1. */
const SHAPE_PATHS: Record<Shape, string> = {
  circle: 'M-0.84 0A0.84 0.84 0 0 1 0.84 0A0.84 0.84 0 0 1 -0.84 0Z',
  triangle: polygon(spokes(3).map((angle) => around(angle, 1.04))),
  square: polygon(spokes(4).map((angle) => around(angle + 45, 0.98))),
  star: polygon(spokes(10).map((angle, i) => around(angle, i % 2 ? 0.44 : 1.04))),
  moon: 'M0.16 -0.93A0.94 0.94 0 1 0 0.88 0.34A0.74 0.74 0 0 1 0.16 -0.93Z',
  pinwheel: spokes(4).map(vane).join(''),
};

/** Which of the hexagon's six corners carry a pip, as balanced as each number allows. */
const PIPS: Record<HexalNumber, number[]> = {
  1: [0],
  2: [0, 3],
  3: [0, 2, 4],
  4: [1, 2, 4, 5],
  5: [0, 1, 2, 4, 5],
  6: [0, 1, 2, 3, 4, 5],
};

export const shapeMark = (shape: Shape, ink: string, placing: Placing): Mark => ({
  path: SHAPE_PATHS[shape],
  ink,
  pen: shape === 'pinwheel' ? undefined : 0.08,
  ...placing,
});

const hexagon = (ink: string, placing: Placing): Mark => ({
  path: HEXAGON,
  ink,
  pen: 0.16,
  ...placing,
});

const panel = (inset: number): string =>
  roundedBox(CARD.width - 2 * inset, CARD.height - 2 * inset, 26 - inset);

/** The colour is also written out, and the number also counted in pips, so no seat or eye loses. */
export function faceMarks(card: Card): Mark[] {
  const { colour, shape, number } = valuesOf(card);
  const { ink, deep } = INKS[colour];
  const index = (x: number): Mark[] => [
    ...lettering(String(number), { x, y: -124, height: 42, ink: deep }),
    shapeMark(shape, ink, { x, y: -79, scale: 15 }),
  ];
  const pips = PIPS[number].map((corner) =>
    shapeMark('circle', PAPER, { ...around(60 * corner, 75), scale: 8.5 }),
  );
  return [
    { path: panel(13), ink, pen: 5, hollow: true },
    hexagon(ink, { scale: 87 }),
    shapeMark(shape, PAPER, { scale: 53 }),
    ...pips,
    ...bothWays([
      ...index(-82),
      ...index(82),
      ...lettering(colour, { x: 0, y: -131, height: 15, ink: deep }),
    ]),
  ];
}

export function backMarks(): Mark[] {
  const comb = [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((row) =>
    (row % 2 ? [-1.5, -0.5, 0.5, 1.5] : [-2, -1, 0, 1, 2]).map((column) =>
      hexagon('#1f475b', { x: column * 39, y: row * 33.8, scale: 17 }),
    ),
  );
  return [
    { path: panel(11), ink: NIGHT },
    ...comb,
    ...COLOURS.map((colour, i) =>
      hexagon(colour === 'black' ? '#aab4ba' : INKS[colour].ink, {
        ...around(60 * i + 30, 39),
        scale: 17,
      }),
    ),
    hexagon(PAPER, { scale: 17 }),
    ...bothWays(lettering('hexal', { x: 0, y: -101, height: 22, ink: PAPER })),
  ];
}
