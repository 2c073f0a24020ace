import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { nodeNetworks } from '../../../lib/cli/node-networks';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { findStacks } from '../../../lib/vision/detect/stack-finder';
import { readStill } from '../../../lib/vision/read/still';

const networks = await nodeNetworks();
const reader = new CardReader(networks);

const fixture = (name: string) => sharp(`tests/fixtures/pictures/${name}.jpg`);
const svg = (body: string, width = 480, height = 480) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`,
  );

async function pictureOf(image: sharp.Sharp) {
  const { data, info } = await sharp(await image.png().toBuffer())
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8Array(data) };
}
const read = async (image: sharp.Sharp) => readStill(reader, await pictureOf(image));

/** A forearm that runs from bottom left to top right, between two distances from the middle. */
const arm = ([edge, middle]: string[], from: number, until: number) =>
  svg(`<linearGradient id="round">
      <stop stop-color="${edge}"/><stop offset=".4" stop-color="${middle}"/>
      <stop offset=".65" stop-color="${middle}"/><stop offset="1" stop-color="${edge}"/>
    </linearGradient>
    <rect x="${from}" y="-500" width="${until - from}" height="1000" fill="url(#round)"
      transform="translate(240 240) rotate(40)"/>`);

describe.each([
  ['a pale arm', ['#b07c62', '#e2b094']],
  ['a dark arm', ['#3c2418', '#6e4630']],
  ['a sleeve', ['#1c2850', '#3a508c']],
])('%s', (_, colours) => {
  test('covers a pile that it hides', async () => {
    const hidden = fixture('pile-7H').composite([{ input: arm(colours, -190, 200) }]);
    expect(await read(hidden)).toMatchObject({ state: 'covered', card: null });
  });

  test('leaves a card readable while one end of it shows', async () => {
    const half = fixture('pile-7H').composite([{ input: arm(colours, 30, 240) }]);
    expect((await read(half)).card).toBe('7H');
  });
});

test('a table of skin colour is empty', async () => {
  expect((await read(fixture('bare-table').linear(1.8).tint('#d8a484'))).state).toBe('empty');
});

test.each(['7H', 'QS'])('the %s is read in grey', async (card) => {
  expect((await read(fixture(`pile-${card}`).greyscale())).card).toBe(card);
});

describe('a dark back with no border, on a checked cloth', () => {
  const patterns = `<pattern id="cloth" width="44" height="44" patternUnits="userSpaceOnUse">
      <rect width="44" height="44" fill="#eee"/>
      <path d="M0 11H44" stroke="#b22" stroke-width="22" opacity=".5"/>
      <path d="M11 0V44" stroke="#b22" stroke-width="22" opacity=".5"/>
    </pattern>
    <pattern id="back" width="12" height="12" patternUnits="userSpaceOnUse">
      <rect width="12" height="12" fill="#18202c"/><path d="M0 0 12 12M12 0 0 12" stroke="#345"/>
    </pattern>
    <rect width="100%" height="100%" fill="url(#cloth)"/>`;
  const back = (x: number, y: number, turn: number) =>
    `<rect x="-56" y="-80" width="112" height="160" rx="7" fill="url(#back)"
      transform="translate(${x} ${y}) rotate(${turn})"/>`;

  test('is a back', async () => {
    expect((await read(sharp(svg(patterns + back(150, 150, 12), 300, 300)))).state).toBe('back');
  });

  test('is found, and the cloth is not', async () => {
    const places = [340, 540, 740, 940];
    const backs = places.map((x, i) => back(x, 360, 5 * i - 8)).join('');
    const frame = await pictureOf(sharp(svg(patterns + backs, 1280, 720)));
    const stacks = (await findStacks(networks, frame)).sort((a, b) => a.centre.x - b.centre.x);
    expect(stacks.map(({ faceDown }) => faceDown)).toEqual([true, true, true, true]);
    stacks.forEach(({ centre }, i) => expect(Math.abs(centre.x - places[i])).toBeLessThan(20));
  });
});
