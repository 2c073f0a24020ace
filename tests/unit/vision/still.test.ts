import sharp from 'sharp';
import { expect, test } from 'vitest';
import { nodeNetworks } from '../../../lib/cli/node-networks';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { square } from '../../../lib/vision/image/geometry';
import { evidenceOf, identifyHexal } from '../../../lib/vision/read/hexal/evidence';
import { TaughtStandardDeck } from '../../../lib/vision/teach/taught-standard-deck';
import { conclude, identify, JOKER_KIND } from '../../../lib/vision/read/reading';
import { readClosely, readStill } from '../../../lib/vision/read/still';

const networks = await nodeNetworks();

async function read(
  name: string,
  change = (image) => image,
  deck: TaughtStandardDeck | null = null,
) {
  const { data, info } = await change(sharp(`tests/fixtures/pictures/${name}.jpg`))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const reader = Object.assign(new CardReader(networks), { deck });
  return readStill(reader, { width: info.width, height: info.height, data: new Uint8Array(data) });
}

test.each([
  ['pile-7H', 'card', '7H'],
  ['pile-QS', 'card', 'QS'],
  ['back', 'back', null],
  ['bare-table', 'empty', null],
])('reads %s', async (name, state, card) => {
  const reading = await read(name);
  expect(reading).toMatchObject({ state, card });
  expect(reading.confidence).toBeGreaterThan(0.8);
});

test.each([
  ['turned', (image) => image.rotate(90)],
  ['dim and warm', (image) => image.linear([0.4, 0.3, 0.2], [0, 0, 0])],
  ['small', (image) => image.resize(160)],
])('reads a pile that is %s', async (_, change) => {
  expect((await read('pile-7H', change)).card).toBe('7H');
});

test('names our own joker, which training never saw', async () => {
  const face = await sharp('public/cards/joker.svg').resize(110).png().toBuffer();
  const laid = (table) => table.resize(280, 280).composite([{ input: face }]);
  expect(await read('bare-table', laid)).toMatchObject({ state: 'card', card: 'joker' });
});

test.each([
  [1, 'joker'],
  [2, null],
])('after %d glances that found no card, a joker is read as %s', async (bare, card) => {
  const joker = { ...(await read('pile-7H')), card: 'joker' };
  joker.evidence.kinds[JOKER_KIND] = 99;
  const glances = Array(bare).fill(await read('bare-table'));
  const reader = { identify, views: [], read: async () => glances.pop() ?? joker };
  expect((await readStill(reader, { width: 9, height: 9 })).card).toBe(card);
});

test('names no card when the print is blurred away', async () => {
  expect((await read('pile-7H', (image) => image.blur(16))).card).toBeNull();
});

test('looks once at a plain card, and again at a doubtful one', async () => {
  async function looks(change) {
    const before = networks.locator.spent.runs;
    await read('pile-7H', change);
    return networks.locator.spent.runs - before;
  }
  expect(await looks((image) => image)).toBe(1);
  expect(await looks((image) => image.blur(16))).toBeGreaterThan(1);
});

const centre = { x: 100, y: 100 };
const flat = Array(6).fill(0);
const view = (side, framing, strangeness, fit?) =>
  conclude(
    {
      outline: square(centre, side),
      framing,
      fit,
      evidence: evidenceOf([0, 0, strangeness], { colour: flat, shape: flat, number: flat }),
      hand: { cover: 0, centre: null, fingers: null },
      look: null,
    },
    identifyHexal,
  );

function readViews(seen) {
  const views = seen.map((_, turn) => [1.5, turn]);
  const reader = { identify: identifyHexal, views, read: async () => seen.shift() };
  return readClosely(reader, null, { centre, size: 80 });
}

test('keeps the best outline of a card that no view can name', async () => {
  // The better a card is outlined, the plainer it is that its design is unknown.
  const reading = await readViews([view(150, 0.4, 3), view(80, 0.95, 12), view(40, 0.5, 5)]);
  expect(reading).toMatchObject({ card: null, outline: square(centre, 80), framing: 0.95 });
});

test('one outline that fits well outweighs two that agree and fit badly', async () => {
  const reading = await readViews([
    view(110, 1, 0, 0.2),
    view(80, 1, 0, 0.8),
    view(110, 1, 0, 0.2),
  ]);
  expect(reading.outline).toEqual(square(centre, 80));
});

test('a taught deck survives being stored, backs its own cards and leaves others alone', async () => {
  const taught = new TaughtStandardDeck();
  taught.teach('7H', (await read('pile-7H')).look!);
  const deck = TaughtStandardDeck.fromJSON(JSON.parse(JSON.stringify(taught)));
  const soft = (image) => image.blur(2);
  const [before, after] = [await read('pile-7H', soft), await read('pile-7H', soft, deck)];
  const lead = ({ evidence }) => {
    const [first, second] = evidence.kinds.toSorted((a, b) => b - a);
    return first - second;
  };
  expect(deck.cards()).toEqual(['7H']);
  expect(after.card).toBe('7H');
  expect(lead(after)).toBeGreaterThan(lead(before) + 1);
  expect((await read('pile-QS', soft, deck)).card).toBe('QS');
});

test.each(['back', 'hexal-pile'])('a joker as odd as %s can be taught', async (odd) => {
  const untaught = await read(odd);
  expect(untaught.card).toBeNull();
  const taught = new TaughtStandardDeck();
  taught.teach('joker', untaught.look!);
  const deck = TaughtStandardDeck.fromJSON(JSON.parse(JSON.stringify(taught)));
  const turned = (image) => image.rotate(90);
  expect((await read(odd, turned, deck)).card).toBe('joker');
  expect((await read('pile-QS', turned, deck)).card).toBe('QS');
});

test('refuses a stored deck from a newer version', () => {
  expect(() => TaughtStandardDeck.fromJSON({ version: 2, looks: [] })).toThrow(/newer version/);
});
