import { backMarks, faceMarks } from '@/lib/artwork/hexal-art';
import { CARD } from '@/lib/artwork/marks';
import { addressOfSvg, svgOf } from '@/lib/artwork/svg';
import type { Card, DeckStyle } from '@/lib/decks/deck';
import { valueIndex, valueName } from '@/lib/decks/hexal/card-names';
import { isHexalCard, valuesOf } from '@/lib/decks/hexal/cards';

/** XML can't hold a control character or half of a surrogate pair, even escaped. */
const asText = (name: string): string =>
  name
    .replace(/[\p{Cc}\p{Cs}\p{NChar}]/gu, ' ')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A long name is squeezed to the card's width. */
const named = (name: string, y: number): string =>
  `<text x="25" y="${y}"${name.length > 8 ? ' textLength="44" lengthAdjust="spacingAndGlyphs"' : ''}>${asText(name)}</text>`;

/** We have no artwork for a taught deck, so its cards are shown by colour and in words. */
const taughtFace = (card: Card, { names, inks }: DeckStyle): string =>
  `<rect x="3" y="3" width="44" height="17" rx="2" fill="${asText(inks[valueIndex(card, 'colour')])}"/>` +
  '<g text-anchor="middle" font-family="system-ui, sans-serif" font-size="9" font-weight="bold">' +
  named(valueName(card, 'colour', names), 30) +
  named(valueName(card, 'shape', names), 41) +
  `<text x="25" y="64" font-size="24">${valuesOf(card).number}</text></g>`;

export function hexalPicture(card: Card, taught: DeckStyle | null): string {
  const face = !isHexalCard(card)
    ? svgOf(backMarks())
    : taught
      ? taughtFace(card, taught)
      : svgOf(faceMarks(card));
  // Without a size of its own, not every browser will draw it on a canvas.
  return addressOfSvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}" viewBox="0 0 50 70">${face}</svg>`,
  );
}
