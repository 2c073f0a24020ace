import sharp from 'sharp';
import { expect, test } from 'vitest';
import { nodeHexalReader, nodeNetworks } from '../../../lib/cli/node-networks';
import { HexalPile } from '../../../lib/pipeline/hexal-pile';
import { HexalWatcher } from '../../../lib/pipeline/hexal-watcher';
import { Reaches } from '../../../lib/tracking/reaches';
import { centreOf, square, sizeOf } from '../../../lib/vision/geometry';
import { MotionField } from '../../../lib/vision/motion';
import { readStill } from '../../../lib/vision/still';
import { HEXAL, readingOf } from './pile';

const networks = await nodeNetworks();
const reader = await nodeHexalReader(networks);
const photo = () => sharp('tests/fixtures/pictures/hexal-pile.jpg');

async function frameOf(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}

test('a first target in the middle is taken up though the finder sees nothing', async () => {
  const margins = { top: 130, bottom: 130, left: 290, right: 290, extendWith: 'copy' };
  const frame = await frameOf(photo().resize(160, 160).extend(margins));
  const finder = { run: async () => [new Float32Array()] };
  const watcher = new HexalWatcher({ ...networks, finder }, reader, 2);
  const seen = [];
  for (let t = 0; t < 1000; t += 100) seen.push(...(await watcher.watch(frame, t)));
  expect(seen.filter(({ type }) => type === 'landed')).toMatchObject([{ card: 'purple-circle-5' }]);
});

test('a pile that was found much too small still takes its first card', async () => {
  const frame = await frameOf(photo());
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

test('a place where a card has been read awaits the next beside it, but not one far off', () => {
  const place = { centre: { x: 0, y: 0 }, size: 100 };
  const pile = new HexalPile(place, new MotionField(320, 320), reader, new Reaches(2), () => 0);
  const awaits = (x) => pile.isAwaiting({ centre: { x, y: 0 }, size: 100 });
  expect(awaits(70)).toBe(false);
  pile.tracker.recall(0, readingOf(HEXAL, 'red-star-4', { cover: 0.1 }), null);
  expect([awaits(70), awaits(200)]).toEqual([true, false]);
});

test('a place is read again after its top card was seen sliding off it', async () => {
  const table = (grey) => ({ width: 320, height: 320, data: new Uint8Array(409_600).fill(grey) });
  const [bare, withCard] = [table(90), table(90)];
  for (let y = 110; y < 210; y++) withCard.data.fill(230, 4 * (320 * y + 110), 4 * (320 * y + 210));
  const card = (x, cover = 0) => ({
    ...readingOf(HEXAL, 'red-star-4', { cover }),
    outline: square({ x, y: 160 }, 100),
  });
  const nothing = { ...card(0), state: 'empty', card: null, outline: null, framing: 0 };
  let t = 0;
  const read = async () => (t < 1000 ? card(160) : t < 1200 ? card(60, 0.2) : nothing);
  const field = new MotionField(320, 320);
  const place = { centre: { x: 160, y: 160 }, size: 100 };
  const pile = new HexalPile(place, field, { ...HEXAL, read }, new Reaches(2), () => 0);
  for (; t < 2000; t += 100) {
    const frame = t < 1000 ? withCard : bare;
    field.update(frame, t);
    await pile.follow(frame, t);
  }
  expect([pile.tracker.top.card, pile.bareSince !== null]).toEqual(['red-star-4', true]);
});
