import type { Point } from '../../vision/image/geometry';
import type { Picture } from '../../vision/image/picture';
import { toImageData } from './frame-grabber';

const LONGEST_SIDE = 320;

/** A JPEG of the square round `centre`. The pixels are copied before this returns. */
export function snapshot(picture: Picture, centre: Point, side: number): Promise<Blob> {
  const size = Math.max(1, Math.round(side));
  const cut = new OffscreenCanvas(size, size);
  const [left, top] = [Math.round(centre.x - size / 2), Math.round(centre.y - size / 2)];
  const inMemory = { willReadFrequently: true };
  cut.getContext('2d', inMemory)!.putImageData(toImageData(picture), -left, -top);
  const kept = Math.min(size, LONGEST_SIDE);
  const small = new OffscreenCanvas(kept, kept);
  small.getContext('2d', inMemory)!.drawImage(cut, 0, 0, kept, kept);
  return small.convertToBlob({ type: 'image/jpeg', quality: 0.8 });
}
