import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../../lib/cli/picture-file';
import type { CardReader } from '../../../lib/vision/read/card-reader';
import type { Reading } from '../../../lib/vision/read/reading';
import { readStill } from '../../../lib/vision/read/still';
import type { TopCardReader } from '../../../lib/vision/read/top-card';

export interface Marked {
  file: string;
  /** A card, a rank and `?`, `back`, `empty` or `covered`. */
  label: string;
  reading: Reading;
  right: boolean;
  /** It named a card, and the rank was wrong or there was no card. */
  sureButWrong: boolean;
  /** It named a card of the right rank and the wrong suit. */
  wrongSuit: boolean;
}

/** The pictures that a folder's `labels.tsv` lists, or those whose names start with `prefix`. */
export const labelledIn = (folder: string, prefix = ''): { file: string; label: string }[] =>
  readFileSync(join(folder, 'labels.tsv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split('\t'))
    .flatMap(([file, label]) => (file.startsWith(prefix) ? [{ file, label }] : []));

export async function readLabelled(reader: TopCardReader, folder: string, prefix = '') {
  const read: { file: string; label: string; reading: Reading }[] = [];
  for (const { file, label } of labelledIn(folder, prefix)) {
    const reading = await readStill(reader, await decodePicture(join(folder, file)));
    read.push({ file, label, reading });
  }
  return read;
}

export async function markPictures(
  reader: CardReader,
  folder: string,
  prefix = '',
): Promise<Marked[]> {
  return (await readLabelled(reader, folder, prefix)).map(({ file, label, reading }) => {
    const said = reading.card ?? reading.state;
    const rankRight = label.length === 2 && reading.card?.[0] === label[0];
    const right = label.endsWith('?') ? rankRight : said === label;
    const sureButWrong = reading.card !== null && !rankRight;
    return { file, label, reading, right, sureButWrong, wrongSuit: rankRight && !right };
  });
}

export const share = <T>(all: T[], test: (one: T) => boolean): string =>
  `${((100 * all.filter(test).length) / Math.max(1, all.length)).toFixed(1)}%`;
