import sharp from 'sharp';
import type { Card } from '../../lib/decks/deck';
import { valueIndex } from '../../lib/decks/hexal/card-names';
import { LOOK } from '../../lib/vision/read/hexal/look';
import { sheetsOf } from '../../lib/vision/teach/hexal/sheet';
import { PATHS } from './bought-deck';

const NEON = ['#ff4fa0', '#4fb8ff', '#5fff7a', '#ffe94f', '#ff8f3f', '#f2f2f2'];

export interface Seen {
  /** Moves the card within its outline, as SVG does. */
  transform?: string;
  lamp?: number[];
  table?: string;
  /** SVG that lies over the card. */
  over?: string;
}

async function darkCard(card: Card, print: string, seen: Seen = {}): Promise<Float32Array> {
  const { transform = '', lamp = [1, 1, 1], table = '#e8e8e8', over = '' } = seen;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${LOOK.width}" height="${LOOK.height}" viewBox="-36 -48 72 96">
    <rect x="-36" y="-48" width="72" height="96" fill="${table}"/>
    <g transform="${transform}" fill="${NEON[valueIndex(card, 'colour')]}">
      <rect x="-33" y="-45" width="66" height="90" fill="#28284a"/>${print}
    </g>${over}
  </svg>`;
  const pixels = await sharp(Buffer.from(svg)).removeAlpha().raw().toBuffer();
  return Float32Array.from(pixels, (level, i) => level * lamp[i % 3]);
}

const symbolOf = (card: Card, transform: string): string =>
  `<path d="${PATHS[valueIndex(card, 'shape')]}" fill-rule="evenodd" transform="${transform}"/>`;

const counted = (card: Card, draw: (i: number) => string): string =>
  Array.from({ length: valueIndex(card, 'number') + 1 }, (_, i) => draw(i)).join('');

/** A look at a dark card with no border: a symbol at one end, and a gauge of six lights at the other. */
export function neonLook(card: Card, seen?: Seen): Promise<Float32Array> {
  const light = (i: number) => `<circle cx="${(i % 3) * 13 - 13}" cy="${i < 3 ? 14 : 27}" r="4"/>`;
  const bar = '<rect x="-24" y="3" width="48" height="3"/>';
  const print = symbolOf(card, 'translate(0 -17) scale(1.7)') + bar + counted(card, light);
  return darkCard(card, print, seen);
}

export const neonSheets = async (card: Card, seen?: Seen) => sheetsOf(await neonLook(card, seen));
