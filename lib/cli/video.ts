import { houseRules } from '../games/speed/house-rules';
import { TableWatcher } from '../pipeline/table-watcher';
import { Referee } from '../referee/referee';
import { report } from '../referee/report';
import type { Observation } from '../tracking/observations';
import { MirrorProofReader } from '../vision/mirror-proof-reader';
import type { Networks } from '../vision/networks';
import { checkOutFile, writeMatchFile } from './match-out';
import { nodeNetworks } from './node-networks';
import { clock, printReport } from './print-report';
import { Progress } from './progress';
import { VideoFaults } from './video-faults';
import { decodeVideo, type VideoFrame } from './video-file';

/** What a shell reports for a command ended by Ctrl-C. */
const INTERRUPTED = 130;

export interface RefereedVideo {
  referee: Referee;
  /** All but the `watching` of each frame. */
  observations: Observation[];
  /** What made it hard to referee, in words that follow the file's name. Usually empty. */
  faults: string;
}

/**
 * Referees a video as the live page would: frame by frame, never looking ahead.
 * When `stop` is aborted, it resolves with the calls so far.
 */
export async function refereeVideo(
  file: string,
  networks: Networks,
  onFrame: (frame: VideoFrame) => void = () => {},
  stop?: AbortSignal,
): Promise<RefereedVideo> {
  const watcher = new TableWatcher(networks, new MirrorProofReader(networks));
  const referee = new Referee(houseRules());
  const observations: Observation[] = [];
  const noticed = new VideoFaults();
  for await (const frame of decodeVideo(file, stop)) {
    for (const observation of await watcher.watch(frame.picture, frame.t)) {
      referee.observe(observation);
      if (observation.type !== 'watching') observations.push(observation);
    }
    noticed.note(frame.t, watcher.view());
    onFrame(frame);
  }
  const faults = noticed.words();
  if (referee.logs.length === 0 && !stop?.aborted) {
    throw new Error(
      `${file} ${faults && `${faults}, and `}shows no deal: the two side piles and two centre cards must lie in a row, all in view.`,
    );
  }
  return { referee, observations, faults };
}

/** Ctrl-C stops the watching, and the calls so far are printed. */
async function watchUntilStopped(file: string): Promise<RefereedVideo> {
  const networks = await nodeNetworks();
  const progress = new Progress();
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  process.on('SIGINT', stop);
  try {
    return await refereeVideo(file, networks, (frame) => progress.show(frame), stopping.signal);
  } finally {
    process.off('SIGINT', stop);
    progress.clear();
    if (stopping.signal.aborted) {
      console.error(`${file} was stopped at ${clock(progress.seconds)}: later calls are missing.`);
      process.exitCode = INTERRUPTED;
    }
  }
}

export async function video(file: string, { json = false, out = '' }): Promise<void> {
  if (out) await checkOutFile(out, file);
  const refereed = await watchUntilStopped(file);
  const { referee, faults } = refereed;
  if (faults) console.error(`${file} ${faults}, so cards may have been missed or misread.`);
  printReport(report(referee.rules, referee.logs), json);
  if (out) await writeMatchFile(out, refereed);
}
