// npm run bench:round-cost -- PLAYERS ROUND. See docs/accuracy.md.
import { cpus } from 'node:os';
import { nodeDeckReader, nodeNetworks } from '../../lib/cli/node-networks';
import { decodeVideo } from '../../lib/cli/video-file';
import { hexalRules } from '../../lib/games/hexal';
import { HEXAL_LAYOUTS } from '../../lib/games/hexal/layout';
import { Watcher } from '../../lib/pipeline/watcher';
import { CardReader } from '../../lib/vision/read/card-reader';

const [count, video] = process.argv.slice(2);
if (!video) {
  console.error('Give the number of players, and a video of their round with the printed deck.');
  process.exit(2);
}
const { players } = hexalRules({ players: Number(count) });
const networks = await nodeNetworks();
const [hexal, speed] = [await nodeDeckReader(networks), new CardReader(networks)];
const read = hexal.read.bind(hexal);
const sums = { readings: 0, beneath: 0, hexalMs: 0, speedMs: 0 };

let hexalFirst = false;

async function timed<Result>(task: () => Promise<Result>): Promise<[Result, ms: number]> {
  const started = performance.now();
  return [await task(), performance.now() - started];
}

// Speed's reader gets each view too, but one try, since it would retry on a deck that it doesn't know.
hexal.read = async (picture, zone, tries, earlier, level) => {
  const readAsSpeed = () => timed(() => speed.read(picture, zone, 1, earlier, level));
  // Whichever goes first finds the caches cold, so they take turns.
  hexalFirst = !hexalFirst;
  const before = hexalFirst ? null : await readAsSpeed();
  const [reading, hexalMs] = await timed(() => read(picture, zone, tries, earlier, level));
  const [{ outline }, speedMs] = before ?? (await readAsSpeed());
  if (outline && reading.outline) {
    sums.readings++;
    sums.beneath += reading.beneath ? 1 : 0;
    sums.hexalMs += hexalMs;
    sums.speedMs += speedMs;
  }
  return reading;
};
const watcher = new Watcher(networks, hexal, HEXAL_LAYOUTS, players);
for await (const { picture, t } of decodeVideo(video)) await watcher.watch(picture, t);

console.log(`The mean reading in which both find a card, WASM on ${cpus()[0].model}`);
console.table({
  readings: sums.readings,
  'with a card beneath': sums.beneath,
  'Speed, ms': +(sums.speedMs / sums.readings).toFixed(1),
  'Hexal, ms': +(sums.hexalMs / sums.readings).toFixed(1),
  ratio: +(sums.hexalMs / sums.speedMs).toFixed(2),
});
