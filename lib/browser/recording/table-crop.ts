import type { TableView } from '../../pipeline/table-view';
import type { Picture } from '../../vision/image/picture';
import type { Crop } from '../capture/shown-picture';

type Stack = Pick<TableView['stacks'][number], 'centre' | 'size'>;

/** In card lengths from a stack's centre. The video leaves room for a pile to creep or be moved. */
export const MARGIN = { video: 1.3, inView: 0.5 };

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
