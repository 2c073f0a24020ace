import { isHexalCard } from '../../../lib/decks/hexal/cards';
import type { TaughtDeckReader } from '../../../lib/vision/read/hexal/taught-deck-reader';
import {
  isTeachable,
  taughtPictureOf,
  type TaughtPicture,
} from '../../../lib/vision/teach/hexal/taught-deck';
import { readLabelled } from './labelled';

/** The cards that the teaching screen would have accepted. */
export async function taughtPicturesIn(
  hexal: TaughtDeckReader,
  folder: string,
): Promise<TaughtPicture[]> {
  await hexal.teach([]);
  return (await readLabelled(hexal, folder, 'teach')).flatMap(({ label, reading }) =>
    isHexalCard(label) && isTeachable(reading) ? [taughtPictureOf(label, reading.look)] : [],
  );
}
