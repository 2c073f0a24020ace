import type { Card } from '../../../decks/deck';
import { likeliest, mean, meanPoint, median } from '../../chances';
import { FACE, linedUp } from './lining-up';
import { printOf, SHARP, SOFT, type Print } from './print';
import { centresOf, describedBy, straysOf, type Described } from './scatter';
import { blurred, normalise, overlap, type Sheet } from './sheet';
import { bothWays, linedUpTogether, sameWayUp, turned } from './taught-faces';

/** Turns a correlation into log odds. */
const SHARPNESS = 45;
/** How far a card's likeness may fall short of the taught cards' own for free, and what more costs. */
const UNLIKENESS = { usual: 0.12, cost: 8 };
/** The print is ignored when it names this share of the taught cards right from the others, or less. */
const WORTHLESS = 0.5;

const likenessTo = (faces: Print[], face: Print): number =>
  Math.max(...faces.map((other) => overlap(face[SOFT], other[SOFT])));

/** Weighs each pixel by how much of its variance the value explains, which finds a small numeral. */
function tellingPixels(taught: Described[]): Float32Array {
  const variance = (strays: number[][], centres: number): Float32Array => {
    const squares = meanPoint(strays.map((stray) => stray.map((part) => part ** 2)));
    const unbiased = taught.length / (taught.length - centres);
    return blurred(
      Float32Array.from(squares, (square) => square * unbiased),
      2,
      FACE.width,
    );
  };
  const usual = meanPoint(taught.map(({ point }) => point));
  const whole = variance(
    taught.map(({ point }) => point.map((part, i) => part - usual[i])),
    1,
  );
  const unexplained = variance(straysOf(taught), 6);
  const faint = 0.1 * mean(whole) + 1e-9;
  return whole.map((all, i) => (Math.max(0, all - unexplained[i]) / (all + faint)) ** 1.5);
}

/** Gives a face's correlation with each value's usual face, whichever way up is better. */
function likenesses(taught: Described[]): (face: Float32Array) => number[] {
  const weights = tellingPixels(taught);
  const weighed = (face: Float32Array): Float32Array => {
    for (let i = 0; i < face.length; i++) face[i] *= weights[i];
    normalise(face);
    return face;
  };
  const centres = centresOf(taught).map((centre) => weighed(Float32Array.from(centre)));
  return (face) => {
    const ways = [face.slice(), turned(face)].map(weighed);
    return centres.map((centre) => Math.max(...ways.map((way) => overlap(way, centre))));
  };
}

function picturedLogits(taught: Described[]): (face: Float32Array) => number[] {
  const right = taught.map(
    ({ value, point }, i) =>
      likeliest(likenesses(taught.toSpliced(i, 1))(Float32Array.from(point))) === value,
  );
  const trust = (Math.max(0, mean(right.map(Number)) - WORTHLESS) / (1 - WORTHLESS)) ** 2;
  const likenessesOf = likenesses(taught);
  return (face) => likenessesOf(face).map((likeness) => SHARPNESS * trust * likeness);
}

/**
 * Gives logits of shape and number by comparing a card with the taught ones, pixel by pixel.
 * `fit` falls from 1 when it is like none of them, as a wrongly outlined card is.
 */
export function picturedValues(
  taught: { card: Card; sheets: Sheet[] }[],
): (sheets: Sheet[]) => { shape: number[]; number: number[]; fit: number } {
  const faces = linedUpTogether(taught.map(({ sheets }) => printOf(sheets)));
  const usual = median(faces.map((face, i) => likenessTo(bothWays(faces.toSpliced(i, 1)), face)));
  const upright = sameWayUp(faces).map((face, i) => ({ card: taught[i].card, face }));
  const [shape, number] = (['shape', 'number'] as const).map((attribute) =>
    picturedLogits(describedBy(upright, attribute, ({ face }) => [...face])),
  );
  const known = bothWays(faces);
  return (sheets) => {
    const face = linedUp(printOf(sheets), known);
    const unlikeness = usual - likenessTo(known, face) - UNLIKENESS.usual;
    const fit = Math.exp(-UNLIKENESS.cost * Math.max(0, unlikeness));
    return { shape: shape(face[SHARP]), number: number(face[SHARP]), fit };
  };
}
