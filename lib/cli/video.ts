import { houseRules } from '../games/speed/house-rules';
import { TableWatcher } from '../pipeline/table-watcher';
import { Referee } from '../referee/referee';
import { report } from '../referee/report';
import type { Observation } from '../tracking/observations';
import { CardReader } from '../vision/card-reader';
import type { Networks } from '../vision/networks';
import { checkOutFile, writeMatchFile } from './match-out';
import { nodeNetworks } from './node-networks';
import { printReport } from './print-report';
import { decodeVideo, type VideoFrame } from './video-file';

export interface RefereedVideo {
  referee: Referee;
  /** All but the `watching` of each frame. */
  observations: Observation[];
}

/** Referees a video as the live page would: frame by frame, never looking ahead. */
export async function refereeVideo(
  file: string,
  networks: Networks,
  onFrame: (frame: VideoFrame) => void = () => {},
): Promise<RefereedVideo> {
  const watcher = new TableWatcher(networks, new CardReader(networks));
  const referee = new Referee(houseRules());
  const observations: Observation[] = [];
  for await (const frame of decodeVideo(file)) {
    for (const observation of await watcher.watch(frame.picture, frame.t)) {
      referee.observe(observation);
      if (observation.type !== 'watching') observations.push(observation);
    }
    onFrame(frame);
  }
  if (referee.logs.length === 0) {
    throw new Error(
      `${file} shows no deal: the two side piles and two centre cards must lie in a row, all in view.`,
    );
  }
  return { referee, observations };
}

function showProgress({ t, durationMs }: VideoFrame): void {
  const of = durationMs ? ` of ${Math.round(durationMs / 1000)}` : '';
  process.stderr.write(`\rWatched ${Math.floor(t / 1000)}${of} s`);
}

export async function video(file: string, { json = false, out = '' }): Promise<void> {
  if (out) await checkOutFile(out, file);
  const { isTTY } = process.stderr;
  const { referee, observations } = await refereeVideo(
    file,
    await nodeNetworks(),
    isTTY ? showProgress : undefined,
  ).finally(() => {
    if (isTTY) process.stderr.write('\r\x1b[K');
  });
  printReport(report(referee.rules, referee.logs), json);
  if (out) await writeMatchFile(out, { referee, observations });
}
