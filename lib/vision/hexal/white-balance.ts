import { valueIndex } from '../../games/hexal/card-names';
import type { HexalCard } from '../../games/hexal/cards';
import { mean } from '../chances';

// Mirrored in models/training/tasks/hexal_reader.py.
const [WHITEST_SHARE, WEAKEST_CHANNEL] = [0.05, 0.35];
/** Paper's tint differs between a deck's colours by about 0.1 at most, and ink's by about 0.5. */
const TINTS_OF_INK = 0.25;
const CHANNELS = [0, 1, 2];

const brightestPart = (look: Float32Array): number[] =>
  CHANNELS.map((channel) => {
    const counts = new Uint16Array(256);
    for (let i = channel; i < look.length; i += 3) counts[Math.round(look[i])]++;
    let [level, brighter] = [255, counts[255]];
    while (level > 1 && brighter < (WHITEST_SHARE * look.length) / 3) brighter += counts[--level];
    return level;
  });

/** Takes each channel's brightest part for the paper, which undoes most of a lamp's colour. */
export function whiteBalanced(look: Float32Array): Float32Array {
  const white = brightestPart(look);
  const gains = white.map((level) => 1 / Math.max(level / Math.max(...white), WEAKEST_CHANNEL));
  const balanced = new Float32Array(look.length);
  for (let i = 0; i < look.length; i++) balanced[i] = Math.min(255, look[i] * gains[i % 3]);
  return balanced;
}

function brightestTint(look: Float32Array): number[] {
  const levels = brightestPart(look).map(Math.log);
  return levels.map((level) => level - mean(levels));
}

const meanTint = (tints: number[][]): number[] =>
  CHANNELS.map((channel) => mean(tints.map((tint) => tint[channel])));

/** Where the brightest part changes with the card's colour it is ink, and balancing would grey it. */
export function showsWhite(shown: { card: HexalCard; look: Float32Array }[]): boolean {
  if (shown.length === 0) return true;
  const colours = shown.map(({ card }) => valueIndex(card, 'colour'));
  const tints = [...new Set(colours)].map((colour) =>
    meanTint(shown.filter((_, i) => colours[i] === colour).map(({ look }) => brightestTint(look))),
  );
  const usual = meanTint(tints);
  const gaps = tints.map((tint) => Math.hypot(...tint.map((part, i) => part - usual[i])));
  return Math.sqrt(mean(gaps.map((gap) => gap ** 2))) < TINTS_OF_INK;
}
