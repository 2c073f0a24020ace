import sharp from 'sharp';
import type { Picture } from '../vision/image/picture';
import { readInputFile } from './input-file';

/** Even at a third of this, a card has more pixels than the reader uses. */
const LONGEST_SIDE = 640;
const SHORTEST_SIDE = 32;

export async function decodePicture(
  file: string,
  longestSide = LONGEST_SIDE,
): Promise<Picture & { shrunkBy: number }> {
  // Given a name, sharp would take brackets at its end as options, and could not read a pipe.
  const image = sharp(await readInputFile(file), { failOn: 'truncated' });
  const { data, info } = await image
    .rotate()
    .resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#808080' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch((error: Error) => {
      throw new Error(`${file} ${explain(error.message)}.`);
    });
  if (Math.min(info.width, info.height) < SHORTEST_SIDE) {
    throw new Error(
      `${file} is too small to show a card: it needs ${SHORTEST_SIDE} pixels each way.`,
    );
  }
  const { width, height } = await image.metadata();
  const shrunkBy = Math.max(width, height) / Math.max(info.width, info.height);
  return { width: info.width, height: info.height, data, shrunkBy };
}

function explain(message: string): string {
  if (/unsupported image format/i.test(message))
    return 'is not a picture: give a JPEG, PNG or WebP file';
  if (/pixel limit/i.test(message)) return 'has more than 268 megapixels: give a smaller copy';
  if (/heif/i.test(message))
    return 'is a HEIC picture, which is not supported: export it as a JPEG';
  return 'is a damaged or incomplete picture: copy or export it again';
}
