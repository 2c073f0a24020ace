import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { nodeNetworks } from '../../lib/cli/node-networks';
import { decodePicture } from '../../lib/cli/picture-file';
import { serve, type Serving } from '../../lib/cli/serve';
import { readMatchFile } from '../../lib/matches/archive';
import { CardReader } from '../../lib/vision/read/card-reader';
import { centreOf } from '../../lib/vision/image/geometry';
import type { Networks } from '../../lib/vision/runtime/networks';
import { readSpread } from '../../lib/vision/read/spread';
import { SITE_FOLDER } from '../../scripts/steps/site-settings.js';
import { BROWSERS } from './browsers';
import { playerAt } from './player';

const NAMES = Object.keys(BROWSERS) as (keyof typeof BROWSERS)[];
const CLIP = 'tests/fixtures/videos/foul.mp4';
/** The foul lies clear of hands all this while. A busy encoder skips frames, so any of them will do. */
const FOUL_SHOWS = { from: 6700, to: 8200 };
/** In the clip the centre piles are this many card lengths apart, in the middle of their row. */
const PILES_APART = 1.36;
const EVIDENCE = 'test-results/browsers';

let site: Serving;
let networks: Networks;
const recorded = new Map<string, { id: string; zip: Buffer }>();

beforeAll(async () => {
  site = await serve({ port: 0, site: SITE_FOLDER });
  networks = await nodeNetworks();
  await mkdir(EVIDENCE, { recursive: true });
});
afterAll(() => site.close());

async function playerIn(name: keyof typeof BROWSERS) {
  const tab = await BROWSERS[name]();
  onTestFinished(() => tab.close());
  return playerAt(tab, site.url.replace('localhost', '127.0.0.1'));
}

/** The open replay lists the foul, and its video shows that card: whole, in place and in colour. */
async function expectFoul(player: ReturnType<typeof playerAt>, title: string) {
  expect(await player.foulWords()).toContain('9♠ on 5♥');
  const file = `${EVIDENCE}/${title}.png`;
  await writeFile(file, await player.frameWithin(FOUL_SHOWS));
  const picture = await decodePicture(file);
  const piles = (await readSpread(networks, new CardReader(networks), picture))
    .filter(({ card }) => card)
    .map(({ card, outline }) => {
      const ys = outline!.map(({ y }) => y);
      return { card, x: centreOf(outline!).x, length: Math.max(...ys) - Math.min(...ys) };
    })
    .sort((a, b) => a.x - b.x);
  const cards = piles.map(({ card }) => card);
  expect(cards, file).toEqual(['9S', 'KD']);

  const [left, right] = piles;
  expect((left.x + right.x) / 2 / picture.width, `${file} is off centre`).toBeCloseTo(0.5, 1);
  const stretch = (right.x - left.x) / right.length / PILES_APART;
  expect(Math.abs(stretch - 1), `${file} is out of shape`).toBeLessThan(0.1);
  const pixelsWhere = (more: number, less: number) =>
    picture.data.filter((_, i, data) => i % 4 === 0 && data[i + more] - data[i + less] > 80).length;
  expect(pixelsWhere(0, 2), `${file} has no red backs`).toBeGreaterThan(10 * pixelsWhere(2, 0));
}

test.each(NAMES)('%s referees a clip, stores it and replays the foul', async (name) => {
  const player = await playerIn(name);
  await player.referee(await readFile(CLIP));
  await player.openReplay();
  await expectFoul(player, name);

  const zip = await player.saveZip();
  await writeFile(`${EVIDENCE}/${name}.zip`, zip);
  const [{ match, stills }] = await readMatchFile(new Blob([zip]));
  expect(stills).not.toHaveLength(0);
  recorded.set(name, { id: match.id, zip });
});

test.each(NAMES)('%s plays what the other two recorded', async (name) => {
  const player = await playerIn(name);
  for (const other of NAMES.filter((other) => other !== name)) {
    const { id, zip } = recorded.get(other)!;
    await player.importZip(zip);
    await player.openReplay(id);
    await expectFoul(player, `${other} in ${name}`);
  }
});
