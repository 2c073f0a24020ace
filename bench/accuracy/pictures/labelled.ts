import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePicture } from '../../../lib/cli/picture-file';
import { JOKER } from '../../../lib/decks/standard/cards';
import type { CardReader } from '../../../lib/vision/read/card-reader';
import type { Reading } from '../../../lib/vision/read/reading';
import { readStill } from '../../../lib/vision/read/still';
import type { TopCardReader } from '../../../lib/vision/read/top-card';

export interface Marked {
  file: string;
  /** A card, a rank and `?`, `joker`, `back`, `empty` or `covered`. */
  label: string;
  /** The sort of picture, or a joker's design. */
  kind: string;
  reading: Reading;
  right: boolean;
  /** It named a card, and the rank was wrong or there was no card. */
  sureButWrong: boolean;
  /** It named a card of the right rank and the wrong suit. */
  wrongSuit: boolean;
}

type Labelled = Pick<Marked, 'file' | 'label' | 'kind'>;

/** The pictures that a folder's `labels.tsv` lists, or those whose names start with `prefix`. */
export const labelledIn = (folder: string, prefix = ''): Labelled[] =>
  readFileSync(join(folder, 'labels.tsv'), 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((row) => row.split('\t'))
    .flatMap(([file, label, kind]) => (file.startsWith(prefix) ? [{ file, label, kind }] : []));

export async function readLabelled(reader: TopCardReader, folder: string, prefix = '') {
  const read: (Labelled & { reading: Reading })[] = [];
  for (const labelled of labelledIn(folder, prefix)) {
    const reading = await readStill(reader, await decodePicture(join(folder, labelled.file)));
    read.push({ ...labelled, reading });
  }
  return read;
}

export async function markPictures(
  reader: CardReader,
  folder: string,
  prefix = '',
): Promise<Marked[]> {
  return (await readLabelled(reader, folder, prefix)).map((read) => {
    const { label, reading } = read;
    const said = reading.card ?? reading.state;
    const rankRight =
      label === JOKER ? said === JOKER : label.length === 2 && reading.card?.[0] === label[0];
    const right = label.endsWith('?') ? rankRight : said === label;
    const sureButWrong = reading.card !== null && !rankRight;
    return { ...read, right, sureButWrong, wrongSuit: rankRight && !right };
  });
}

export const share = <T>(all: T[], test: (one: T) => boolean): string =>
  `${((100 * all.filter(test).length) / Math.max(1, all.length)).toFixed(1)}%`;
