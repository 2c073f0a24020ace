import type { TableView } from '../../pipeline/table-view';
import type { Picture } from '../../vision/image/picture';

export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

type Stack = Pick<TableView['stacks'][number], 'centre' | 'size'>;

/**
 * In card lengths from a stack's centre. The video shows the wrists that lay a card, and round
 * Hexal's one pile enough of each arm to tell whose it is.
 */
export const MARGIN = { video: 1.3, onePile: 2.8, inView: 0.5 };

/** The part of the picture round these stacks. Null when that is nothing. */
export function cropAround(
  stacks: readonly Stack[],
  margin: number,
  picture: Pick<Picture, 'width' | 'height'>,
): Crop | null {
  const range = (axis: 'x' | 'y', limit: number) => {
    const low = Math.min(...stacks.map(({ centre, size }) => centre[axis] - margin * size));
    const high = Math.max(...stacks.map(({ centre, size }) => centre[axis] + margin * size));
    // Colour is stored for pairs of pixels.
    return [Math.max(0, low), Math.min(limit, high)].map((edge) => 2 * Math.floor(edge / 2));
  };
  const [x, right] = range('x', picture.width);
  const [y, bottom] = range('y', picture.height);
  return right > x && bottom > y ? { x, y, width: right - x, height: bottom - y } : null;
}

export const contains = (outer: Crop, inner: Crop): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/**
 * A copy of the crop, which the caller must close. The rows are copied here, since only Chromium
 * encodes just the `visibleRect` of a frame that was made from a buffer.
 */
export function cropped(picture: Picture, { x, y, width, height }: Crop, t: number): VideoFrame {
  const rowBytes = width * 4;
  const pixels = new Uint8Array(rowBytes * height);
  for (let row = 0; row < height; row++) {
    const from = ((y + row) * picture.width + x) * 4;
    pixels.set(picture.data.subarray(from, from + rowBytes), row * rowBytes);
  }
  return new VideoFrame(pixels, {
    format: 'RGBX',
    codedWidth: width,
    codedHeight: height,
    timestamp: t * 1000,
    transfer: [pixels.buffer],
  } as VideoFrameBufferInit);
}
