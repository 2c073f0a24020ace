import { valueIndex } from '../../../games/hexal/card-names';
import type { HexalCard } from '../../../games/hexal/cards';
import { median } from '../../chances';
import { printOf, SOFT } from './print';
import { overlap, type Sheet } from './sheet';
import { stillNeeded } from './taught-deck';
import { linedUpTogether, turned } from './taught-faces';

/** A taught picture is odd when it has less than this share of the usual likeness to the others. */
const ODD = 0.8;
/** Where a deck's cards are less alike than this, one that is like no other may be sound. */
const ONE_LAYOUT = 0.55;

/**
 * Leaves out the pictures that look like no others, such as a panel outlined in place of its card.
 * Two or three of those would blur what the rest show. Every value keeps enough pictures.
 */
export function withoutOdd<T extends { card: HexalCard; sheets: Sheet[] }>(shown: T[]): T[] {
  const faces = linedUpTogether(shown.map(({ sheets }) => printOf(sheets))).map((one) => one[SOFT]);
  const numbers = shown.map(({ card }) => valueIndex(card, 'number'));
  const likenesses = faces.map((face, i) => {
    const ways = [face, turned(face)];
    const toEach = faces.map((other) => Math.max(...ways.map((way) => overlap(way, other))));
    const toAll = median(toEach.toSpliced(i, 1));
    // Where symbols are repeated, only cards of one number look alike.
    const toItsNumber = median(toEach.filter((_, j) => j !== i && numbers[j] === numbers[i]));
    return { picture: shown[i], toAll, best: Math.max(toAll, toItsNumber) };
  });
  const usual = median(likenesses.map(({ toAll }) => toAll));
  if (usual < ONE_LAYOUT) return shown;
  return likenesses
    .filter(({ best }) => best < ODD * usual)
    .sort((a, b) => a.best - b.best)
    .reduce((kept, { picture }) => {
      const without = kept.filter((other) => other !== picture);
      return stillNeeded(without.map(({ card }) => card)) === 0 ? without : kept;
    }, shown);
}
