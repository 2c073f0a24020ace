import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { deckPdf } from '../artwork/deck-pdf';
import { backMarks, faceMarks } from '../artwork/hexal-art';
import type { Mark } from '../artwork/marks';
import { PAPERS, SHEETS, type Paper } from '../artwork/sheets';
import { svgOf } from '../artwork/svg';
import { HEXAL_DECK } from '../games/hexal/cards';

const DOTS_PER_INCH = 200;
const CAUSES: Record<string, string> = {
  EEXIST: 'it is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  EACCES: 'you may not write there',
  EROFS: 'that disk is read-only',
  ENOSPC: 'the disk is full',
};

// A unit of the artwork is a hundredth of an inch, and sharp takes it for a 72nd.
const pngOf = (marks: Mark[]): Promise<Buffer> =>
  sharp(Buffer.from(svgOf(marks)), { density: 0.72 * DOTS_PER_INCH })
    .flatten({ background: '#ffffff' })
    .withDensity(DOTS_PER_INCH)
    .png()
    .toBuffer();

interface Options {
  out: string;
  paper: Paper;
  backs?: boolean;
}

/** Writes every face and the back as pictures, and the sheets to print. */
export async function deck({ out, paper, backs = false }: Options): Promise<void> {
  if (out === '') throw new Error('--out needs the name of a folder.');
  try {
    await mkdir(out, { recursive: true });
    for (const card of HEXAL_DECK)
      await writeFile(join(out, `${card}.png`), await pngOf(faceMarks(card)));
    await writeFile(join(out, 'back.png'), await pngOf(backMarks()));
    await writeFile(join(out, 'deck.pdf'), await deckPdf({ paper, backs }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`The deck can't be written to ${out}: ${CAUSES[code] ?? message}.`);
  }
  console.log(
    `Wrote ${HEXAL_DECK.length} faces of our own design, back.png and deck.pdf (${SHEETS} ${PAPERS[paper].name} sheets) to ${out}. Print at 100%.`,
  );
}
