// Bundled by ../release.ts.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { modelFiles, nodeNetworks } from '../../../lib/cli/node-networks';
import { decodePicture } from '../../../lib/cli/picture-file';
import { decodeVideo } from '../../../lib/cli/video-file';
import { SPEED_LAYOUTS } from '../../../lib/games/speed/layout';
import { Watcher } from '../../../lib/pipeline/watcher';
import { CardReader } from '../../../lib/vision/read/card-reader';
import { readStill } from '../../../lib/vision/read/still';
import type { loadNetworks, Networks } from '../../../lib/vision/runtime/networks';
import { labelledIn } from '../../accuracy/pictures/labelled';
import { RememberingReader } from './costs';

export interface Release {
  loadNetworks: typeof loadNetworks;
  CardReader: typeof CardReader;
  readStill: typeof readStill;
}

type Version = { reader: CardReader; readStill: typeof readStill };
type Job = (version: Version) => Promise<unknown>;

/** So many jobs are first run untimed, while the code is still being compiled. */
const WARM_UP = 20;

async function stillsIn(folder: string): Promise<Job[]> {
  const jobs: Job[] = [];
  for (const { file } of labelledIn(folder)) {
    const picture = await decodePicture(join(folder, file));
    jobs.push(({ reader, readStill }) => readStill(reader, picture));
  }
  return jobs;
}

/** A sample of the readings that following this video asks for. */
async function readingsIn(video: string, networks: Networks): Promise<Job[]> {
  const watching = new RememberingReader(networks);
  const watcher = new Watcher(networks, watching, SPEED_LAYOUTS, 2);
  for await (const { picture, t } of decodeVideo(video)) await watcher.watch(picture, t);
  return watching.kept.map(
    (asked) =>
      ({ reader }) =>
        reader.read(...asked),
  );
}

/** Each version's mean processor time. Whichever goes first finds the caches cold, so they take turns. */
async function meanMs(jobs: Job[], versions: Version[]): Promise<number[]> {
  for (const job of jobs.slice(0, WARM_UP)) for (const version of versions) await job(version);
  const sums = versions.map(() => 0);
  const order = [...versions.keys()];
  for (const job of jobs) {
    for (const i of order.reverse()) {
      const before = process.cpuUsage();
      await job(versions[i]);
      const { user, system } = process.cpuUsage(before);
      sums[i] += (user + system) / 1000;
    }
  }
  return sums.map((sum) => sum / jobs.length);
}

export async function costsBeside(
  release: Release,
  models: string,
  inputs: string[],
): Promise<Record<string, object>> {
  const networks = await nodeNetworks();
  const released = new release.CardReader(await release.loadNetworks(modelFiles(models)));
  const versions = [
    { reader: released, readStill: release.readStill },
    { reader: new CardReader(networks), readStill },
  ];
  const rows: Record<string, object> = {};
  for (const input of inputs) {
    const jobs = await (statSync(input).isDirectory()
      ? stillsIn(input)
      : readingsIn(input, networks));
    const [then, now] = await meanMs(jobs, versions);
    rows[input] = {
      readings: jobs.length,
      'release, ms': +then.toFixed(1),
      'now, ms': +now.toFixed(1),
      ratio: +(now / then).toFixed(2),
    };
  }
  return rows;
}
