import type { PileReader } from '../pipeline/watched-pile';
import { mapQuad, times } from '../vision/image/geometry';
import type { Reading } from '../vision/read/reading';
import { readStill } from '../vision/read/still';
import { decodePicture } from './picture-file';

/** The outline is in the file's own pixels. */
export async function readPictureFile(file: string, reader: PileReader): Promise<Reading> {
  const picture = await decodePicture(file);
  const { outline, ...reading } = await readStill(reader, picture);
  return { ...reading, outline: outline && mapQuad(outline, (at) => times(at, picture.shrunkBy)) };
}
