import type { Mark } from './marks';

// Pen strokes in a box 12 wide and 20 tall round the origin, so that no output needs a font.
const STROKES: Record<string, string> = {
  1: 'M-4.5 -6L1 -10V10M-4.5 10H6',
  2: 'M-5.6 -5.4C-5.2 -11.6 5.8 -11.8 5.6 -4.6C5.5 -0.6 -1 4 -5.8 10H6',
  3: 'M-5.2 -10H5.2L-1 -2.2C8.2 -2.6 8 10.2 -0.4 10.2C-3 10.2 -5 9 -6 7',
  4: 'M3.6 10V-10L-6.8 4.6H7',
  5: 'M5 -10H-4L-5 -1.4C0 -4.2 6 -2 6 3.8C6 10.8 -3 12 -5.8 7.4',
  6: 'M2.6 -10C-2 -7 -6 -1.6 -6 4.2A6 6 0 0 0 6 4.2A6 6 0 0 0 -6 4.2',
  A: 'M-7 10L0 -10L7 10M-4.6 4H4.6',
  B: 'M-5.5 -0.6H0.4A4.7 4.7 0 0 0 0.4 -10H-5.5V10H1A5.3 5.3 0 0 0 1 -0.6H0',
  C: 'M6 -7C2 -12.6 -6.5 -10.6 -6.5 0C-6.5 10.6 2 12.6 6 7',
  D: 'M-5.5 -10H-2C9.4 -10 9.4 10 -2 10H-5.5Z',
  E: 'M5.5 -10H-5V10H5.5M-5 0H4',
  G: 'M5.6 -7.4C1.4 -12.6 -6.5 -10.4 -6.5 0C-6.5 12.6 6.5 13.4 6.5 1H1',
  H: 'M-6 -10V10M6 -10V10M-6 0H6',
  K: 'M-5.5 -10V10M5.5 -10L-5.5 2M-1.6 -2L6 10',
  L: 'M-4.5 -10V10H5.5',
  N: 'M-6 10V-10L6 10V-10',
  O: 'M0 -10.2C9 -10.2 9 10.2 0 10.2C-9 10.2 -9 -10.2 0 -10.2Z',
  P: 'M-5.5 10V-10H0.4A5.8 5.8 0 0 1 0.4 1.6H-5.5',
  R: 'M-5.5 10V-10H0.4A5.5 5.5 0 0 1 0.4 1H-5.5M0 1L6 10',
  U: 'M-6 -10V4A6 6 0 0 0 6 4V-10',
  W: 'M-8 -10L-4.4 10L0 -5L4.4 10L8 -10',
  X: 'M-6 -10L6 10M6 -10L-6 10',
  Y: 'M-6.5 -10L0 1L6.5 -10M0 1V10',
};
const GLYPH_HEIGHT = 20;
const ADVANCE = 20;

interface Setting {
  x: number;
  y: number;
  height: number;
  ink: string;
}

/** A line of capitals or digits, centred on a point. */
export function lettering(text: string, { x, y, height, ink }: Setting): Mark[] {
  const scale = height / GLYPH_HEIGHT;
  return [...text.toUpperCase()].map((sign, i) => ({
    path: STROKES[sign],
    x: x + (i - (text.length - 1) / 2) * ADVANCE * scale,
    y,
    scale,
    ink,
    pen: 4,
    hollow: true,
  }));
}
