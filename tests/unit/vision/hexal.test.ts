import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import {
  modelFiles,
  nodeDeckReader,
  nodeHexalReader,
  nodeNetworks,
} from '../../../lib/cli/node-networks';
import { startHexalNetwork } from '../../../lib/vision/runtime/backend';
import { READING } from '../../../lib/log/doubts';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { taughtPictureOf } from '../../../lib/vision/teach/hexal/taught-deck';
import { witnessesFor } from '../../../lib/vision/teach/hexal/witnesses';
import { sizeOf } from '../../../lib/vision/image/geometry';
import { tensorsAlive } from '../../../lib/vision/runtime/networks';
import { readSpread } from '../../../lib/vision/read/spread';
import { readStill } from '../../../lib/vision/read/still';
import { tableWith, TO_CHECK, TO_TEACH } from '../../support/bought-deck';

const networks = await nodeNetworks();
const printed = await nodeDeckReader(networks);
const teacher = await nodeHexalReader(networks);
const fixture = (name: string) => sharp(`tests/fixtures/pictures/${name}.jpg`);
const bought = (card) =>
  sharp(Buffer.from(tableWith(card))).extract({ left: 170, top: 90, width: 300, height: 300 });

async function read(reader, image: sharp.Sharp) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return readStill(reader, { width: info.width, height: info.height, data: new Uint8Array(data) });
}

describe('the printed Hexal deck', () => {
  it.each([
    ['as it is', (image) => image],
    ['turned', (image) => image.rotate(90)],
    ['mirrored', (image) => image.flop()],
    ['under a warm lamp', (image) => image.linear([0.7, 0.55, 0.38], [0, 0, 0])],
    ['in faded ink', (image) => image.modulate({ saturation: 0.6 })],
  ])('is read %s', async (_, change) => {
    expect((await read(printed, change(fixture('hexal-pile')))).card).toBe('purple-circle-5');
  });

  it('is not seen on a bare table, or in a design that was never taught', async () => {
    expect((await read(printed, fixture('bare-table'))).state).toBe('empty');
    expect((await read(printed, bought(TO_CHECK[0]))).state).toBe('unsure');
  });

  it('leaks no tensors', async () => {
    const before = tensorsAlive();
    await read(printed, fixture('hexal-pile'));
    expect(tensorsAlive()).toBe(before);
  });

  it('has weights that are refused when damaged', async () => {
    const shuffled = async (path: string) => {
      const bytes = await modelFiles()(path);
      return path === 'hexal/weights.bin' ? bytes.slice(0, 999) : bytes;
    };
    await expect(startHexalNetwork(shuffled, networks, 'hexal')).rejects.toThrow(
      /models\/hexal.*damaged/,
    );
  });
});

it('each reader says that the other game’s card is from the other deck', async () => {
  const speed = new CardReader(networks);
  const other = { state: 'unsure', card: null, otherDeck: true };
  expect(await read(speed, fixture('hexal-pile'))).toMatchObject(other);
  for (const hexal of [printed, teacher]) {
    expect(await read(hexal, fixture('pile-7H'))).toMatchObject(other);
    expect(await read(hexal, fixture('pile-QS'))).toMatchObject(other);
  }
});

it.each(['black-circle-2', 'purple-circle-3', 'red-pinwheel-1'] as const)(
  'a bought %s near the camera is outlined once, and whole',
  async (card) => {
    const data = await sharp(Buffer.from(tableWith(card)))
      .ensureAlpha()
      .raw()
      .toBuffer();
    const picture = { width: 640, height: 480, data: new Uint8Array(data) };
    const sizes = (await readSpread(networks, teacher, picture)).map(({ outline }) =>
      sizeOf(outline),
    );
    expect(sizes).toHaveLength(1);
    expect(Math.abs(sizes[0] - 176)).toBeLessThan(15);
  },
);

describe('a taught deck', async () => {
  const pictures = [];
  for (const card of TO_TEACH)
    pictures.push(taughtPictureOf(card, (await read(teacher, bought(card))).look));
  const reader = await nodeHexalReader(networks);
  await reader.teach(pictures);
  const readings = [];
  for (const card of TO_CHECK) readings.push(await read(reader, bought(card)));

  it('has all of its other cards read', () => {
    expect(readings.map(({ card }) => card)).toEqual(TO_CHECK);
  });

  it('is never read beyond doubt', () => {
    for (const { rankConfidence } of readings)
      expect(rankConfidence).toBeLessThan(READING.beyondDoubt);
  });

  it('is forgiven for looking like a standard deck only as far as its own cards do', async () => {
    const { look } = await read(teacher, fixture('pile-7H'));
    const lookalikes = TO_TEACH.map((card) => taughtPictureOf(card, look));
    const plain = await witnessesFor(teacher.network, pictures);
    const lookalike = await witnessesFor(teacher.network, lookalikes);
    expect(lookalike.resemblance).toBeGreaterThan(plain.resemblance + 3);
  });

  it('is refused while a value has been shown only once', async () => {
    await expect(reader.teach(pictures.slice(1))).rejects.toThrow(/Too few cards were taught/);
  });

  it('takes the place of the printed deck until it is forgotten', async () => {
    expect((await read(reader, fixture('hexal-pile'))).card).toBeNull();
    expect((await read(reader, fixture('pile-QS'))).otherDeck).toBe(true);
    await reader.teach([]);
    expect((await read(reader, fixture('hexal-pile'))).card).toBe('purple-circle-5');
  });
});
