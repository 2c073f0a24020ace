// npm run bench:hexal -- PILES [STANDARD...]. See docs/accuracy.md.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { nodeDeckReader, nodeHexalReader, nodeNetworks } from '../../lib/cli/node-networks';
import { decodePicture } from '../../lib/cli/picture-file';
import { READING } from '../../lib/log/doubts';
import { median } from '../../lib/vision/chances';
import { square } from '../../lib/vision/image/geometry';
import { CardReader } from '../../lib/vision/read/card-reader';
import type { TopCardReader } from '../../lib/vision/read/top-card';
import { stillNeeded } from '../../lib/vision/teach/hexal/taught-deck';
import { labelledIn, readLabelled, share } from './pictures/labelled';
import { taughtPicturesIn } from './pictures/taught';

const TIMED = 100;

const [piles, ...standard] = process.argv.slice(2);
if (!piles) {
  console.error('Name a folder that `npm run render -- hexal_piles` has filled.');
  process.exit(2);
}
const networks = await nodeNetworks();
const [hexal, speed] = [await nodeHexalReader(networks), new CardReader(networks)];
const printed = await nodeDeckReader(networks);
const isTaught = (folder: string): boolean => labelledIn(folder, 'teach').length > 0;
const readerOf = (folder: string): TopCardReader => (isTaught(folder) ? hexal : printed);

async function accuracy(folder: string): Promise<object> {
  const pictures = await taughtPicturesIn(hexal, folder);
  if (isTaught(folder) && stillNeeded(pictures.map(({ card }) => card)) > 0)
    return { taught: pictures.length, right: 'too few cards were accepted' };
  await hexal.teach(pictures);
  const read = await readLabelled(readerOf(folder), folder, 'stack');
  const missed = read.filter(({ label, reading }) => reading.card !== label);
  for (const { file, label, reading } of missed) {
    const { state, likely, rankConfidence, framing } = reading;
    console.log(
      `  ${join(folder, file)}: ${label}, read as ${state} ${likely[0] ?? ''} (${rankConfidence.toFixed(3)}, outline ${framing.toFixed(2)})`,
    );
  }
  const named = missed.filter(({ reading }) => reading.card !== null);
  return {
    taught: pictures.length,
    piles: read.length,
    right: share(read, ({ label, reading }) => reading.card === label),
    unsure: missed.length - named.length,
    wrong: named.length,
    'wrong beyond doubt': named.filter(
      ({ reading }) => reading.rankConfidence >= READING.beyondDoubt,
    ).length,
  };
}

async function otherDeck(reader: TopCardReader, folder: string): Promise<object> {
  const faces = (await readLabelled(reader, folder)).filter(
    ({ label }) => label !== 'back' && label !== 'empty',
  );
  return {
    cards: faces.length,
    'the other deck': share(faces, ({ reading }) => reading.otherDeck === true),
    'given a name': share(faces, ({ reading }) => reading.card !== null),
  };
}

/** Takes the readers in turn on each pile, so that a busy machine slows both alike. */
async function costs(folder: string): Promise<object> {
  const spent = { speed: [] as number[], hexal: [] as number[] };
  // Whichever goes first finds the caches cold, so each order has its own ratios.
  const ratios = { speed: [] as number[], hexal: [] as number[] };
  const order: (keyof typeof ratios)[] = ['speed', 'hexal'];
  const readers = { speed, hexal: readerOf(folder) };
  for (const { file } of labelledIn(folder, 'stack').slice(0, TIMED)) {
    const picture = await decodePicture(join(folder, file));
    const zone = square({ x: picture.width / 2, y: picture.height / 2 }, picture.width * 0.8);
    let outlined = true;
    for (const game of order) {
      const started = performance.now();
      const { outline } = await readers[game].read(picture, zone, 1);
      spent[game].push(performance.now() - started);
      outlined &&= outline !== null;
    }
    // A reader that finds no card stops halfway, as Speed's does on some designs.
    if (outlined) ratios[order[0]].push(spent.hexal.at(-1)! / spent.speed.at(-1)!);
    order.reverse();
  }
  const ratio = Math.sqrt(median(ratios.speed) * median(ratios.hexal));
  return {
    Speed: +median(spent.speed).toFixed(1),
    Hexal: +median(spent.hexal).toFixed(1),
    'ratio where both find a card': +ratio.toFixed(2),
  };
}

const [designs, timings]: Record<string, object>[] = [{}, {}];
for (const design of readdirSync(piles)) {
  designs[design] = await accuracy(join(piles, design));
  timings[design] = await costs(join(piles, design));
}
console.table(designs);
console.log(`One reading in ms, WASM on ${cpus()[0].model}`);
console.table(timings);

if (standard.length > 0) {
  const mixUps: Record<string, object> = {};
  for (const design of readdirSync(piles))
    mixUps[`Speed's reader, ${design}`] = await otherDeck(speed, join(piles, design));
  for (const folder of standard) {
    mixUps[`Speed's reader, ${folder}`] = await otherDeck(speed, folder);
    mixUps[`Hexal reader, ${folder}`] = await otherDeck(printed, folder);
  }
  console.table(mixUps);
}
