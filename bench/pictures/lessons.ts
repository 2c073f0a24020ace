import { isHexalCard } from '../../lib/games/hexal/cards';
import type { HexalReader } from '../../lib/vision/hexal/reader';
import { isTeachable, lessonOf, type Lesson } from '../../lib/vision/hexal/taught-deck';
import { readLabelled } from './labelled';

/** The cards that the teaching screen would have accepted. */
export async function lessonsIn(hexal: HexalReader, folder: string): Promise<Lesson[]> {
  await hexal.learn([]);
  return (await readLabelled(hexal, folder, 'teach')).flatMap(({ label, reading }) =>
    isHexalCard(label) && isTeachable(reading) ? [lessonOf(label, reading.look)] : [],
  );
}
