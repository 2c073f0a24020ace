import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import { hexalRules, MAX_PLAYERS, MIN_PLAYERS } from '../games/hexal/house-rules';
import { houseRules } from '../games/speed/house-rules';
import { HexalWatcher } from '../pipeline/hexal-watcher';
import { TableWatcher } from '../pipeline/table-watcher';
import { Referee } from '../referee/referee';
import { report } from '../log/report';
import type { Observation } from '../tracking/observations';
import type { Lesson } from '../vision/hexal/taught-deck';
import { MirrorProofReader } from '../vision/mirror-proof-reader';
import type { Networks } from '../vision/networks';
import { checkOutFile, writeMatchFile } from './match-out';
import { nodeDeckReader, nodeNetworks } from './node-networks';
import { clock, printReport } from './print-report';
import { Progress } from './progress';
import { VideoFaults } from './video-faults';
import { decodeVideo, type VideoFrame } from './video-file';

/** What a shell reports for a command ended by Ctrl-C. */
const INTERRUPTED = 130;

const NO_DEAL = 'deal: the two side piles and two centre cards must lie in a row, all in view';
const NO_TARGET = 'target: a Hexal card must be turned up near the middle of the picture';

export interface VideoOptions {
  rules?: AnyRules;
  /** Those of a taught Hexal deck, if the video shows one. */
  lessons?: Lesson[];
  onFrame?: (frame: VideoFrame) => void;
  /** When it is aborted, the calls so far are given. */
  stop?: AbortSignal;
}

export interface RefereedVideo {
  referee: Referee<AnyRules, AnyCard>;
  /** All but the `watching` of each frame. */
  observations: Observation<AnyCard>[];
  /** What made it hard to referee, in words that follow the file's name. Usually empty. */
  faults: string;
}

/** Referees a video as the live page would: frame by frame, never looking ahead. */
export async function refereeVideo(
  file: string,
  networks: Networks,
  { rules = houseRules(), lessons, onFrame, stop }: VideoOptions = {},
): Promise<RefereedVideo> {
  const watcher = isHexal(rules)
    ? new HexalWatcher(networks, await nodeDeckReader(networks, lessons), rules.players)
    : new TableWatcher(networks, new MirrorProofReader(networks));
  const referee = new Referee<AnyRules, AnyCard>(rules);
  const observations: Observation<AnyCard>[] = [];
  const noticed = new VideoFaults();
  for await (const frame of decodeVideo(file, stop)) {
    for (const observation of await watcher.watch(frame.picture, frame.t)) {
      referee.observe(observation);
      if (observation.type !== 'watching') observations.push(observation);
    }
    noticed.note(frame.t, watcher.view());
    onFrame?.(frame);
  }
  const faults = noticed.words();
  if (referee.logs.length === 0 && !stop?.aborted) {
    throw new Error(
      `${file} ${faults && `${faults}, and `}shows no ${isHexal(rules) ? NO_TARGET : NO_DEAL}.`,
    );
  }
  return { referee, observations, faults };
}

/** Ctrl-C stops the watching, and the calls so far are printed. */
async function watchUntilStopped(file: string, rules: AnyRules): Promise<RefereedVideo> {
  const networks = await nodeNetworks();
  const progress = new Progress();
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  process.on('SIGINT', stop);
  try {
    const onFrame = (frame: VideoFrame) => progress.show(frame);
    return await refereeVideo(file, networks, { rules, onFrame, stop: stopping.signal });
  } finally {
    process.off('SIGINT', stop);
    progress.clear();
    if (stopping.signal.aborted) {
      console.error(`${file} was stopped at ${clock(progress.seconds)}: later calls are missing.`);
      process.exitCode = INTERRUPTED;
    }
  }
}

function rulesFor(game: string, players: string): AnyRules {
  if (game === 'speed') {
    if (players && players !== '2') throw new Error(`Speed is for 2 players, not ${players}.`);
    return houseRules();
  }
  if (/^\d+$/.test(players)) return hexalRules({ players: Number(players) });
  throw new Error(`Hexal Speed needs --players, a number from ${MIN_PLAYERS} to ${MAX_PLAYERS}.`);
}

export async function video(
  file: string,
  { game = 'speed', players = '', json = false, out = '' },
): Promise<void> {
  const rules = rulesFor(game, players);
  if (out) await checkOutFile(out, file);
  const refereed = await watchUntilStopped(file, rules);
  const { referee, faults } = refereed;
  if (faults) console.error(`${file} ${faults}, so cards may have been missed or misread.`);
  printReport(report(referee.rules, referee.logs), json);
  if (out) await writeMatchFile(out, refereed);
}
