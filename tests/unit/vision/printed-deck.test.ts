import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { faceMarks } from '../../../lib/artwork/hexal-art';
import { svgOf } from '../../../lib/artwork/svg';
import { nodeDeckReader, nodeNetworks } from '../../../lib/cli/node-networks';
import { square } from '../../../lib/vision/image/geometry';
import { ZONE_IN_CARDS } from '../../../lib/vision/read/top-card';

const reader = await nodeDeckReader(await nodeNetworks());
const zone = square({ x: 200, y: 200 }, 140 * ZONE_IN_CARDS);

const laid = ([card, x, y, turn]) => `<g transform="translate(${x} ${y}) rotate(${turn})">
  <rect x="-50" y="-70" width="102" height="142" rx="6" opacity=".35"/>
  <rect x="-50" y="-70" width="100" height="140" rx="6" fill="#faf9f5"/>
  ${svgOf(faceMarks(card)).replace('<svg', '<svg x="-50" y="-70" width="100" height="140"')}
</g>`;

async function pileOf(...cards) {
  const table = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">
    <rect width="400" height="400" fill="#8a6844"/>${cards.map(laid).join('')}
  </svg>`;
  const data = await sharp(Buffer.from(table)).ensureAlpha().raw().toBuffer();
  return { width: 400, height: 400, data: new Uint8Array(data), origin: { x: 0, y: 0 } };
}

describe('a pile of the printed deck with a card partly under the top one', async () => {
  const target = ['red-star-4', 195, 205, -25];
  const lower = ['green-moon-4', 185, 180, 10];
  const upper = ['blue-circle-2', 215, 225, 25];
  const pile = await pileOf(target, lower, upper);

  test('has both read when they came together', async () => {
    const { card, beneath } = await reader.read(pile, zone, 2, await pileOf(target));
    expect([card, reader.identify(beneath.evidence).likely[0]]).toEqual([upper[0], lower[0]]);
  });

  test('does not have the lower read again while it lies where it was read on top', async () => {
    const earlier = await pileOf(target);
    await reader.read(await pileOf(target, lower), zone, 2, earlier);
    const run = vi.spyOn(reader.network, 'run');
    const { beneath } = await reader.read(pile, zone, 2, earlier);
    expect([reader.identify(beneath.evidence).likely[0], run.mock.calls.length]).toEqual([
      lower[0],
      1,
    ]);
    run.mockRestore();
  });

  test('has only the top one read when the other lay there before', async () => {
    const { card, beneath } = await reader.read(pile, zone, 2, await pileOf(target, lower));
    expect([card, beneath]).toEqual([upper[0], null]);
  });
});
