import { valueIndex } from '../../../games/hexal/card-names';
import { likeliest, mean, median } from '../../chances';
import { LOOK } from '../../read/hexal/description';
import { blotsIn, inkIn, type Blot } from './blots';
import { normalise, overlap } from './sheet';
import { trustFor } from './trust';
import type { Shown } from '../../read/hexal/white-balance';

const [SPOKES, RINGS] = [20, 6];
/** How far the spokes reach, in units of the symbol's own spread. */
const REACH = 1.9;
const MOST_PER_CARD = 2;
/** A mark with less than this share of the largest one's area is an index or an ornament. */
const MINOR = 0.5;
/** Log odds for each factor of e in unlikeness, which blur keeps from falling below `least`. */
const UNLIKENESS = { sharpness: 18, least: 0.01 };

/** A symbol's ink, spoke by spoke from its middle, so that neither its size nor its place counts. */
type Silhouette = Float32Array;

const SAMPLES = Array.from({ length: SPOKES * RINGS }, (_, i) => {
  const angle = (2 * Math.PI * Math.floor(i / RINGS)) / SPOKES;
  const radius = (REACH * ((i % RINGS) + 0.5)) / RINGS;
  return { across: radius * Math.cos(angle), down: radius * Math.sin(angle), radius };
});
const RADII = SAMPLES.reduce((sum, { radius }) => sum + radius, 0);

function silhouetteOf({ pixels }: Blot, ink: Float32Array): Silhouette {
  const { width } = LOOK;
  const alone = new Float32Array(ink.length);
  let [mass, sumX, sumY, squares] = [0, 0, 0, 0];
  for (const pixel of pixels) {
    const x = pixel % width;
    const y = (pixel - x) / width;
    alone[pixel] = ink[pixel];
    mass += ink[pixel];
    sumX += ink[pixel] * x;
    sumY += ink[pixel] * y;
    squares += ink[pixel] * (x * x + y * y);
  }
  const [middleX, middleY] = [sumX / mass, sumY / mass];
  const spread = Math.sqrt(squares / mass - middleX ** 2 - middleY ** 2);
  const shades = SAMPLES.map(({ across, down }) => {
    const x = middleX + spread * across;
    const y = middleY + spread * down;
    if (x < 0 || y < 0 || x >= width - 1 || y >= LOOK.height - 1) return 0;
    const at = (y | 0) * width + (x | 0);
    const upper = alone[at] + (alone[at + 1] - alone[at]) * (x % 1);
    const lower = alone[at + width] + (alone[at + width + 1] - alone[at + width]) * (x % 1);
    return upper + (lower - upper) * (y % 1);
  });
  // An outer sample stands for more of the symbol than an inner one.
  const usual = shades.reduce((sum, shade, i) => sum + shade * SAMPLES[i].radius, 0) / RADII;
  const silhouette = new Float32Array(
    shades.map((shade, i) => (shade - usual) * Math.sqrt(SAMPLES[i].radius)),
  );
  normalise(silhouette);
  return silhouette;
}

/** Those of the most usual size, since two symbols can run together and a finger can cut one. */
function silhouettesIn(look: Float32Array): Silhouette[] {
  const ink = inkIn(look);
  const blots = blotsIn(ink);
  const largest = Math.max(...blots.map(({ area }) => area));
  const symbols = blots.filter(({ area }) => area > MINOR * largest);
  const usual = median(symbols.map(({ area }) => area));
  return symbols
    .sort((a, b) => Math.abs(a.area - usual) - Math.abs(b.area - usual))
    .slice(0, MOST_PER_CARD)
    .map((blot) => silhouetteOf(blot, ink));
}

function everyWayRound(silhouette: Silhouette): Silhouette[] {
  const { length } = silhouette;
  const twice = new Float32Array(2 * length);
  for (const start of [0, length]) twice.set(silhouette, start);
  return Array.from({ length: SPOKES }, (_, i) => twice.subarray(i * RINGS, i * RINGS + length));
}

function shapeLogits(seen: Silhouette[], taught: { shape: number; of: Silhouette[] }[]): number[] {
  const turned = seen.map(everyWayRound);
  const best = Array<number>(6).fill(0);
  for (const { shape, of } of taught) {
    const likenesses = of.flatMap((known) =>
      turned.map((ways) => ways.reduce((most, way) => Math.max(most, overlap(known, way)), 0)),
    );
    if (likenesses.length > 0) best[shape] = Math.max(best[shape], mean(likenesses));
  }
  return best.map((likeness) => -UNLIKENESS.sharpness * Math.log(1 + UNLIKENESS.least - likeness));
}

/**
 * Gives the logits of the six shapes from single symbols, cut out of the card. A shape that was
 * taught only as one large symbol is then known as six small ones.
 */
export function silhouetteShapes(shown: Shown[]): (look: Float32Array) => number[] {
  const taught = shown.map(({ card, look }) => ({
    shape: valueIndex(card, 'shape'),
    of: silhouettesIn(look),
  }));
  const trust = trustFor(
    taught.map(({ shape, of }, i) => likeliest(shapeLogits(of, taught.toSpliced(i, 1))) === shape),
  );
  return (look) => shapeLogits(silhouettesIn(look), taught).map((logit) => trust * logit);
}
