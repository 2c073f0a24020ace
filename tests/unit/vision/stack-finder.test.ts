import { expect, test } from 'vitest';
import { nodeNetworks } from '../../../lib/cli/node-networks';
import { decodeVideo } from '../../../lib/cli/video-file';
import { SPEED_LAYOUTS } from '../../../lib/games/speed/layout';
import { findStacks, withFainterStacks } from '../../../lib/vision/detect/stack-finder';

const networks = await nodeNetworks();

/** The four stacks of the best row. */
function findDeal(stacks) {
  const guesses = SPEED_LAYOUTS.guesses({ stacks, t: 0, watchedSince: 0 });
  const { piles, sides } = guesses.reduce((best, next) => (next.merit > best.merit ? next : best));
  return [sides[0], ...piles, sides[1]];
}

async function dealtTable() {
  for await (const { picture, t } of decodeVideo('tests/fixtures/videos/foul.mp4'))
    if (t > 500) return { ...picture, data: picture.data.slice() };
}

/** The same table from twice as far, with its edge drawn out to fill the frame. */
function fromAfar({ data, width, height }) {
  const [near, far] = [new Uint32Array(data.buffer), new Uint32Array(4 * width * height)];
  const within = (value, size) => Math.min(size - 1, Math.max(0, value - size / 2));
  for (let y = 0; y < 2 * height; y++)
    for (let x = 0; x < 2 * width; x++)
      far[y * 2 * width + x] = near[within(y, height) * width + within(x, width)];
  return { data: new Uint8ClampedArray(far.buffer), width: 2 * width, height: 2 * height };
}

const table = await dealtTable();

test('a closer look completes a row of small stacks, and adds none twice', async () => {
  const frame = fromAfar(table);
  const row = findDeal(await findStacks(networks, frame));
  const found = await withFainterStacks(networks, frame, row.slice(1));
  expect(findDeal(found)).toEqual(expect.arrayContaining(row.slice(1)));
  for (const { centre, size } of row) {
    const there = found.filter(
      (stack) => Math.hypot(stack.centre.x - centre.x, stack.centre.y - centre.y) < size / 2,
    );
    expect(there).toHaveLength(1);
  }
});

test('stacks that are large enough get no closer look', async () => {
  const three = findDeal(await findStacks(networks, table)).slice(1);
  expect(await withFainterStacks(networks, table, three)).toEqual(three);
});
