import sharp from 'sharp';
import { expect, test } from 'vitest';
import { nodeHexalReader, nodeNetworks } from '../../../lib/cli/node-networks';
import { HexalPile } from '../../../lib/pipeline/hexal-pile';
import { Reaches } from '../../../lib/tracking/reaches';
import { centreOf, sizeOf } from '../../../lib/vision/geometry';
import { MotionField } from '../../../lib/vision/motion';
import { readStill } from '../../../lib/vision/still';

test('a pile that was found much too small still takes its first card', async () => {
  const reader = await nodeHexalReader(await nodeNetworks());
  const image = sharp('tests/fixtures/pictures/hexal-pile.jpg').ensureAlpha().raw();
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  const frame = { width: info.width, height: info.height, data: new Uint8Array(data) };
  const { outline } = await readStill(reader, frame);
  const field = new MotionField(frame.width, frame.height);
  const place = { centre: centreOf(outline), size: 0.64 * sizeOf(outline) };
  let id = 0;
  const pile = new HexalPile(place, field, reader, new Reaches(2), () => id++);
  for (let t = 0; t < 1000; t += 100) {
    field.update(frame, t);
    await pile.follow(frame, t);
  }
  expect(pile.tracker.top?.card).toBe('purple-circle-5');
});
