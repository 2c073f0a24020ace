import type { Card } from '../../lib/decks/deck';
import { cardAt, valueIndex } from '../../lib/decks/hexal/card-names';

/** A design that training never saw, to stand in for a bought Hexal deck. */
export const BOUGHT = {
  colour: ['orange', 'teal', 'navy', 'pink', 'lime', 'brown'],
  shape: ['ring', 'kite', 'cross', 'arrow', 'heart', 'bell'],
};
const INKS = ['#f07d00', '#009c9c', '#1b2f8a', '#ee4fa0', '#7cbf1e', '#6e3f1c'];
export const PATHS = [
  'M0-9A9 9 0 1 0 .01-9ZM0-4A4 4 0 1 0 .01-4Z',
  'M0-10 7-3 0 10-7-3Z',
  'M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z',
  'M0-10 9 0H3V10H-3V0H-9Z',
  'M0 9C-18-3-5-14 0-4 5-14 18-3 0 9Z',
  'M0-9C8-9 4 3 10 6H2A2 3 0 0 1-2 6H-10C-4 3-8-9 0-9Z',
];

/** Twelve cards that show each value twice, and eight others. */
export const TO_TEACH = [1, 2].flatMap((step) =>
  [0, 1, 2, 3, 4, 5].map((i) => cardAt(i, (i + step) % 6, (i + 2 * step) % 6)),
);
export const TO_CHECK = [0, 1, 2, 3, 4, 5, 6, 7].map((i) =>
  cardAt(i % 6, (i + (i < 6 ? 4 : 5)) % 6, (5 * i) % 6),
);

function face(card: Card): string {
  const [ink, path] = [INKS[valueIndex(card, 'colour')], PATHS[valueIndex(card, 'shape')]];
  const numeral = `<text x="-26" y="-24" font-family="DejaVu Sans, sans-serif" font-weight="bold" font-size="17">${card.at(-1)}</text>`;
  return `<rect x="-30.5" y="-43" width="64" height="89" rx="4" opacity=".3"/>
    <rect x="-31.5" y="-44" width="63" height="88" rx="4" fill="#faf9f5"/>
    <g fill="${ink}">
      <path d="${path}" fill-rule="evenodd" transform="scale(2.1)"/>
      ${numeral}<g transform="rotate(180)">${numeral}</g>
    </g>`;
}

/** An SVG picture of a table, with the card askew in its middle if there is one. */
export function tableWith(card: Card | null): string {
  const turn = card && 50 * valueIndex(card, 'colour') + 7 * valueIndex(card, 'shape');
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="480" viewBox="-160 -120 320 240">
    <rect x="-160" y="-120" width="320" height="240" fill="#8a6844"/>
    ${card ? `<g transform="rotate(${turn})">${face(card)}</g>` : ''}
  </svg>`;
}
