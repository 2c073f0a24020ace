import type { Card } from '../../../decks/deck';
import { valueIndex } from '../../../decks/hexal/card-names';
import { mean, meanPoint } from '../../chances';
import { LOOK } from './look';

/** Undoes most of a lamp's colour in a look at a card. It gives a new array. */
export type Balance = (look: Float32Array) => Float32Array;

interface Shown {
  card: Card;
  look: Float32Array;
}

// Mirrored in models/training/tasks/hexal_reader.py.
const [WHITEST_SHARE, WEAKEST_CHANNEL] = [0.05, 0.35];
/** So much of a dark card is brighter than its ground, whose tint is too noisy to trust wholly. */
const GROUND = { share: 0.7, trust: 0.75 };
/** Paper's tint differs between a deck's colours by less than this, and ink's by about twice it. */
const TINTS_OF_INK = 0.25;
/** A pale table round a dark card would pass for its paper. */
const RIM = 8;

/** In each channel, the level that this share of the pixels reaches, within a rim. */
function levelsOf(look: Float32Array, share: number, rim = 0): number[] {
  const { width, height } = LOOK;
  const counts = new Uint16Array(3 * 256);
  for (let y = rim; y < height - rim; y++) {
    for (let i = 3 * (y * width + rim); i < 3 * (y * width + width - rim); i += 3) {
      counts[(look[i] + 0.5) | 0]++;
      counts[(look[i + 1] + 256.5) | 0]++;
      counts[(look[i + 2] + 512.5) | 0]++;
    }
  }
  const enough = share * (width - 2 * rim) * (height - 2 * rim);
  return [0, 256, 512].map((first) => {
    let [level, brighter] = [255, counts[first + 255]];
    while (level > 1 && brighter < enough) brighter += counts[first + --level];
    return level;
  });
}

function withoutLamp(look: Float32Array, lamp: number[]): Float32Array {
  const balanced = new Float32Array(look.length);
  const [red, green, blue] = lamp.map(
    (level) => 1 / Math.max(level / Math.max(...lamp), WEAKEST_CHANNEL),
  );
  for (let i = 0; i < look.length; i += 3) {
    balanced[i] = Math.min(255, look[i] * red);
    balanced[i + 1] = Math.min(255, look[i + 1] * green);
    balanced[i + 2] = Math.min(255, look[i + 2] * blue);
  }
  return balanced;
}

/** Takes each channel's brightest part for white paper. */
export const whiteBalanced: Balance = (look) => withoutLamp(look, levelsOf(look, WHITEST_SHARE));

function tintOf(look: Float32Array, share: number): number[] {
  const levels = levelsOf(look, share, RIM).map(Math.log);
  return levels.map((level) => level - mean(levels));
}

/** The tint that cards of every colour have at this share, or null if there it is their ink's. */
function paperTint(shown: Shown[], share: number): number[] | null {
  const colours = shown.map(({ card }) => valueIndex(card, 'colour'));
  const tints = [...new Set(colours)].map((colour) =>
    meanPoint(shown.filter((_, i) => colours[i] === colour).map(({ look }) => tintOf(look, share))),
  );
  const usual = meanPoint(tints);
  const gaps = tints.map((tint) => Math.hypot(...tint.map((part, i) => part - usual[i])));
  return Math.sqrt(mean(gaps.map((gap) => gap ** 2))) < TINTS_OF_INK ? usual : null;
}

/** A deck with no white on it would have its inks greyed, so it is balanced by its ground. */
export function balanceFor(shown: Shown[]): Balance {
  if (shown.length === 0 || paperTint(shown, WHITEST_SHARE)) return whiteBalanced;
  const ground = paperTint(shown, GROUND.share);
  if (!ground) return (look) => look.slice();
  return (look) => {
    const shifts = tintOf(look, GROUND.share).map((part, i) => part - ground[i]);
    return withoutLamp(
      look,
      shifts.map((shift) => Math.exp(shift * GROUND.trust)),
    );
  };
}
