import { expect, test } from 'vitest';
import { bumpBetween } from '../../../lib/pipeline/bump';
import { MotionField } from '../../../lib/vision/motion';

const [WIDTH, HEIGHT] = [640, 360];
const stacksAt = (y) =>
  [100, 300, 500].map((x) => ({ centre: { x, y }, size: 60, faceDown: true, strength: 1 }));

function tableWith(stacks) {
  const data = new Uint8Array(4 * WIDTH * HEIGHT).fill(60);
  for (const { centre } of stacks) {
    for (let y = centre.y - 30; y < centre.y + 30; y++)
      data.fill(230, 4 * (WIDTH * y + centre.x - 30), 4 * (WIDTH * y + centre.x + 30));
  }
  return { width: WIDTH, height: HEIGHT, data };
}

test.each([
  ['a bump if the picture has moved too', 200, { x: 0, y: 100 }],
  ['no bump if the old ones look as they did', 100, null],
])('stacks that are all found elsewhere are %s', (_, y, bump) => {
  const field = new MotionField(WIDTH, HEIGHT);
  field.update(tableWith(stacksAt(100)), 0);
  const before = { found: stacksAt(100), colours: field.colours.slice() };
  field.update(tableWith(stacksAt(y)), 100);
  expect(bumpBetween(before, stacksAt(200), field)).toEqual(bump);
});
