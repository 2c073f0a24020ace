import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { deckPdf } from '../artwork/deck-pdf';
import { backMarks, faceMarks } from '../artwork/hexal-art';
import type { Mark } from '../artwork/marks';
import { PAPERS, SHEETS, type Paper } from '../artwork/sheets';
import { svgOf } from '../artwork/svg';
import { HEXAL_CARDS } from '../decks/hexal/cards';
import { cannotWrite, checkOutputFile, writeOutputFile } from './output-file';
import { print } from './standard-output';

const DOTS_PER_INCH = 200;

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
  force?: boolean;
}

/** Writes every face and the back as pictures, and the sheets to print. */
export async function deck({ out, paper, backs = false, force = false }: Options): Promise<void> {
  if (out === '') throw new Error('--out needs the name of a folder.');
  const files = new Map<string, () => Promise<Uint8Array>>([
    ...HEXAL_CARDS.map((card) => [`${card}.png`, () => pngOf(faceMarks(card))] as const),
    ['back.png', () => pngOf(backMarks())],
    ['deck.pdf', () => deckPdf({ paper, backs })],
  ]);
  await mkdir(out, { recursive: true }).catch((error) => {
    throw cannotWrite(out, error);
  });
  for (const name of files.keys()) await checkOutputFile(join(out, name), force);
  for (const [name, drawn] of files) await writeOutputFile(join(out, name), await drawn(), force);
  print(
    `Wrote ${HEXAL_CARDS.length} faces of our own design, back.png and deck.pdf (${SHEETS} ${PAPERS[paper].name} sheets) to ${out}. Print at 100%.`,
  );
}
