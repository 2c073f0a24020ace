// Referees the video that is named, and prints what that used as JSON.
import { nodeReaders } from '../../../lib/cli/node-networks';
import { tensorsAlive } from '../../../lib/vision/runtime/networks';
import { refereed } from '../../refereed';

const SAMPLE_MS = 1000;
const FIFTHS = [1, 2, 3, 4, 5];

async function usageOf(file: string) {
  await nodeReaders();
  const samples: { t: number; megabytes: number; tensors: number }[] = [];
  const [started, before] = [performance.now(), process.cpuUsage()];
  const onFrame = ({ t }: { t: number }): void => {
    if (t < samples.length * SAMPLE_MS) return;
    samples.push({ t, megabytes: process.memoryUsage.rss() / 1e6, tensors: tensorsAlive() });
  };
  const referee = await refereed(file, { onFrame });
  const { user, system } = process.cpuUsage(before);
  const fifths = FIFTHS.map((fifth) => samples[Math.ceil((fifth * samples.length) / 5) - 1]);
  const said = referee.report();
  return {
    minutes: +(fifths[4].t / 60_000).toFixed(1),
    games: said.games?.length ?? 1,
    seconds: Math.round((performance.now() - started) / 100) / 10,
    'processor seconds': Math.round((user + system) / 100_000) / 10,
    'peak MB': Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
    'MB after each fifth': fifths.map(({ megabytes }) => Math.round(megabytes)).join(' '),
    'tensors after each fifth': fifths.map(({ tensors }) => tensors).join(' '),
  };
}

export type Usage = Awaited<ReturnType<typeof usageOf>>;

console.log(JSON.stringify(await usageOf(process.argv[2])));
