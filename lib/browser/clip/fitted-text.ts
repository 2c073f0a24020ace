export type Pen = OffscreenCanvasRenderingContext2D;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Lettering {
  /** In pixels. It shrinks by up to a third before a word is broken or left out. */
  size: number;
  family: string;
  ink: string;
  bold?: boolean;
  align?: 'left' | 'center' | 'right';
}

const LEADING = 1.2;
const SMALLEST = 2 / 3;

const BY_LETTER = new Intl.Segmenter();
const BY_WORD = new Intl.Segmenter(undefined, { granularity: 'word' });

const letters = (text: string): string[] =>
  Array.from(BY_LETTER.segment(text), ({ segment }) => segment);

/** Each with its punctuation and the space after it. Some scripts put nothing between two words. */
function words(text: string): string[] {
  const found = [''];
  [...BY_WORD.segment(text)].forEach(({ segment, isWordLike }, i, all) => {
    const before = all[i - 1];
    if (before?.segment === ' ' || (before?.isWordLike && isWordLike)) found.push(segment);
    else found[found.length - 1] += segment;
  });
  return found;
}

/** A word is broken only when it is wider than a line. */
function wrapped(text: string, fits: (line: string) => boolean): string[] {
  const parts = words(text).flatMap((word) => (fits(word.trimEnd()) ? word : letters(word)));
  const lines = [''];
  for (const part of parts) {
    if (fits(`${lines.at(-1)}${part}`.trimEnd())) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  return lines.map((line) => line.trim());
}

function cutShort(line: string, fits: (line: string) => boolean): string {
  const kept = letters(line);
  while (kept.length > 0 && !fits(`${kept.join('')}…`)) kept.pop();
  return `${kept.join('')}…`;
}

/** Writes the text within the box: wrapped, then shrunk, and only then cut short. */
export function writeIn(pen: Pen, text: string, box: Box, lettering: Lettering): void {
  const { family, ink, bold, align = 'center' } = lettering;
  const fits = (line: string) => pen.measureText(line).width <= box.width;
  const plain = text.replace(/[ \p{Cc}\p{Zl}\p{Zp}]+/gu, ' ');
  let [size, room, lines] = [0, 0, ['']];
  for (let next = lettering.size; next >= lettering.size * SMALLEST; next -= 2) {
    size = next;
    pen.font = `${bold ? 'bold ' : ''}${size}px ${family}`;
    room = Math.max(1, Math.floor(box.height / (size * LEADING)));
    lines = fits(plain) ? [plain] : wrapped(plain, fits);
    if (lines.length <= room && words(plain).every((word) => fits(word.trimEnd()))) break;
  }
  if (lines.length > room) lines = [...lines.slice(0, room - 1), cutShort(lines[room - 1], fits)];

  pen.save();
  // Piled-up accents can reach far beyond their line.
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  Object.assign(pen, { fillStyle: ink, textAlign: align, textBaseline: 'middle' });
  const x = box.x + box.width * { left: 0, center: 0.5, right: 1 }[align];
  const top = box.y + (box.height - (lines.length - 1) * size * LEADING) / 2;
  lines.forEach((line, i) => pen.fillText(line, x, top + i * size * LEADING));
  pen.restore();
}
