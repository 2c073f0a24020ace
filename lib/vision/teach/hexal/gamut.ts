import type { Card } from '../../../decks/deck';
import { mean } from '../../chances';
import { describedBy, gapsFrom } from './scatter';
import { blurred, SHEET, toLogs, withoutRim, type Sheet } from './sheet';

const RIM = 6;
/** One small symbol covers more of a card than this. */
const LEAST_INKED = 0.01;
const HUES = [0, 1, 2, 3, 4, 5].map((sixth) =>
  [0.5, 2.5, 4.5].map((channel) => 0.82 * Math.cos(((sixth - channel) * Math.PI) / 3)),
);
/** Directions among colours: brightness, three axes of hue, and each hue mixed with brightness. */
const DIRECTIONS = [
  [1 / 3, 1 / 3, 1 / 3],
  ...HUES.slice(0, 3),
  ...HUES.map((hue) => hue.map((part) => part + 0.23)),
];
/** A deck is taught under one lamp, so each of its cards is imagined under this many more. */
const LAMPS = 10;
const WARMTH = [0.25, 0.03, -0.3];
/** Multiples of their roots spread each property of those lamps evenly, and apart from the others. */
const PRIMES = [2, 3, 5, 7, 11, 13, 17, 19, 23];
/** The variance of a gamut's edge that no lamp accounts for. */
const NOISE = 0.03 ** 2;
/** A finger or another card in the outline is far likelier than a bell curve would allow. */
const TAILS = { sharpness: 8, breadth: 4 };

/** Puts a level among the highest few, which are in falling order. */
function rank(highest: Float32Array, level: number): void {
  let place = highest.length - 1;
  for (; place > 0 && highest[place - 1] < level; place--) highest[place] = highest[place - 1];
  highest[place] = level;
}

/** How far the colours reach each way along a direction, however few pixels do, and their mean. */
function reachAlong(
  direction: number[],
  reds: Float32Array,
  greens: Float32Array,
  blues: Float32Array,
): number[] {
  const [red, green, blue] = direction;
  const last = Math.floor(LEAST_INKED * reds.length);
  const highest = new Float32Array(last + 1).fill(-Infinity);
  const lowest = highest.slice();
  let sum = 0;
  for (let i = 0; i < reds.length; i++) {
    const level = red * reds[i] + green * greens[i] + blue * blues[i];
    if (level > highest[last]) rank(highest, level);
    if (-level > lowest[last]) rank(lowest, -level);
    sum += level;
  }
  return [highest[last], lowest[last], sum / reds.length];
}

/** The bounds of a card's colours, which depend on its inks and hardly on what they draw. */
function gamutOf(sheets: Sheet[]): number[] {
  const inner = sheets.map((sheet) => withoutRim(sheet, RIM));
  const brightness = mean(inner.map(mean));
  for (const channel of inner) toLogs(channel, brightness);
  return DIRECTIONS.flatMap((way) => reachAlong(way, inner[0], inner[1], inner[2]));
}

/** The same card under another lamp and camera, and perhaps blurred or partly in shadow. */
function relit(sheets: Sheet[], turn: number): Sheet[] {
  const [exposure, warmth, saturation, focus, edge, shadow, ...casts] = PRIMES.map(
    (prime) => 2 * ((turn * Math.sqrt(prime)) % 1) - 1,
  );
  const seen = focus < -0.3 ? sheets.map((sheet) => blurred(sheet, 1)) : sheets;
  const shaded = edge * SHEET.width * SHEET.height;
  return seen.map((sheet, channel) => {
    const gain = Math.exp(0.7 * exposure + WARMTH[channel] * warmth + 0.035 * casts[channel]);
    return sheet.map((level, i) => {
      const grey = (seen[0][i] + seen[1][i] + seen[2][i]) / 3;
      const light = i < shaded ? gain * (0.82 + 0.18 * shadow) : gain;
      const lit = (level + 0.2 * saturation * (level - grey)) * light;
      return Math.max(0, Math.min(255, lit));
    });
  });
}

/** Gives the logits of the six colours by which taught cards have most nearly the same gamut. */
export function taughtColours(
  taught: { card: Card; sheets: Sheet[] }[],
): (sheets: Sheet[]) => number[] {
  const imagined = Array.from({ length: LAMPS }, () => taught).flat();
  const gamuts = describedBy(imagined, 'colour', ({ sheets }, i) => gamutOf(relit(sheets, i + 1)));
  const gaps = gapsFrom(gamuts, NOISE);
  return (sheets) =>
    gaps(gamutOf(sheets)).map((gap) => -TAILS.sharpness * Math.log(TAILS.breadth + gap / NOISE));
}
