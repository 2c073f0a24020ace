import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contains, square } from '../../../lib/vision/image/geometry';
import { cellCentre, CELLS, cellsIn } from '../../../lib/vision/detect/outlines';

const place = fc.integer({ min: -10, max: 42 }).map((n) => n + 0.2137);

test('the cells in a quad are those whose centres it contains, even if it overhangs the grid', () => {
  const every = Array.from({ length: CELLS ** 2 }, (_, cell) => cell);
  fc.assert(
    fc.property(place, place, fc.integer({ min: 1, max: 50 }), fc.nat(62), (x, y, side, turn) => {
      const quad = square({ x, y }, side, turn / 10);
      expect(cellsIn(quad)).toEqual(every.filter((cell) => contains(quad, cellCentre(cell))));
    }),
  );
});
