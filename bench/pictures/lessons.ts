import { isHexalCard } from '../../lib/games/hexal/cards';
import type { HexalReader } from '../../lib/vision/read/hexal/reader';
import {
  isTeachable,
  taughtPictureOf,
  type TaughtPicture,
} from '../../lib/vision/teach/hexal/taught-deck';
import { readLabelled } from './labelled';

/** The cards that the teaching screen would have accepted. */
export async function lessonsIn(hexal: HexalReader, folder: string): Promise<TaughtPicture[]> {
  await hexal.learn([]);
  return (await readLabelled(hexal, folder, 'teach')).flatMap(({ label, reading }) =>
    isHexalCard(label) && isTeachable(reading) ? [taughtPictureOf(label, reading.look)] : [],
  );
}
