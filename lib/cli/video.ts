import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import { houseRules } from '../games/speed/house-rules';
import { HexalWatcher } from '../pipeline/hexal-watcher';
import { TableWatcher } from '../pipeline/table-watcher';
import { Referee } from '../referee/referee';
import type { Observation } from '../tracking/observations';
import type { Lesson } from '../vision/hexal/taught-deck';
import { MirrorProofReader } from '../vision/mirror-proof-reader';
import type { Networks } from '../vision/networks';
import { nodeDeckReader } from './node-networks';
import { VideoFaults } from './video-faults';
import { decodeVideo, type Damage, type VideoFrame } from './video-file';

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
  const observe = (observation: Observation<AnyCard>) => {
    referee.observe(observation);
    if (observation.type !== 'watching') observations.push(observation);
  };
  const onDamage = (damage: Damage) => {
    noticed.damage = damage;
    if (damage.cutShort) observe({ type: 'lost', t: damage.lastT, cause: 'frames-stopped' });
  };
  for await (const frame of decodeVideo(file, { stop, onDamage })) {
    (await watcher.watch(frame.picture, frame.t)).forEach(observe);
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
