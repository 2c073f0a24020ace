import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../lib/cli/picture-file';
import type { CardReader } from '../../lib/vision/card-reader';
import type { Reading } from '../../lib/vision/reading';
import { readStill } from '../../lib/vision/still';

export interface Marked {
  file: string;
  /** A card, a rank and `?`, `back` or `empty`. */
  label: string;
  reading: Reading;
  right: boolean;
  /** It named a card, and the rank was wrong or there was no card. */
  sureButWrong: boolean;
}

/** Reads the pictures that a folder's `labels.tsv` lists, or those whose names start with `prefix`. */
export async function markPictures(
  reader: CardReader,
  folder: string,
  prefix = '',
): Promise<Marked[]> {
  const rows = readFileSync(join(folder, 'labels.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
  const marked: Marked[] = [];
  for (const [file, label] of rows.map((row) => row.split('\t'))) {
    if (!file.startsWith(prefix)) continue;
    const reading = await readStill(reader, await decodePicture(join(folder, file)));
    const said = reading.card ?? reading.state;
    const rankRight = label.length === 2 && reading.card?.[0] === label[0];
    const right = label.endsWith('?') ? rankRight : said === label;
    marked.push({ file, label, reading, right, sureButWrong: reading.card !== null && !rankRight });
  }
  return marked;
}

export const share = <T>(all: T[], test: (one: T) => boolean): string =>
  `${((100 * all.filter(test).length) / Math.max(1, all.length)).toFixed(1)}%`;
