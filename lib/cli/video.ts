import { isHexal, seatCount, type AnyCard, type AnyRules } from '../games/any-game';
import { gameFor } from '../games/game';
import { houseRules } from '../games/speed/house-rules';
import { Watcher } from '../pipeline/watcher';
import { Referee } from '../referee/referee';
import type { Observation } from '../tracking/evidence';
import { CardReader } from '../vision/read/card-reader';
import type { TaughtPicture } from '../vision/teach/hexal/taught-deck';
import { MirrorTrial } from '../vision/read/mirror-trial';
import type { Networks } from '../vision/runtime/networks';
import { nodeDeckReader } from './node-networks';
import { VideoFaults } from './video-faults';
import { decodeVideo, type Damage, type VideoFrame } from './video-file';

const NO_DEAL = 'deal: the two side piles and two centre cards must lie in a row, all in view';
const NO_TARGET = 'target: a Hexal card must be turned up near the middle of the picture';

export interface VideoOptions {
  rules?: AnyRules;
  /** Those of a taught Hexal deck, if the video shows one. */
  lessons?: TaughtPicture[];
  onFrame?: (frame: VideoFrame) => void;
  /** When it is aborted, the calls so far are given. */
  stop?: AbortSignal;
}

export interface RefereedVideo {
  referee: Referee<AnyRules, AnyCard>;
  /** All but the `watching` of each frame. */
  observations: Observation[];
  /** What made it hard to referee, in words that follow the file's name. Usually empty. */
  faults: string;
}

/** What the networks see in a video, as the live page would: frame by frame, never looking ahead. */
export async function* evidenceIn(
  file: string,
  networks: Networks,
  { rules = houseRules(), lessons, onFrame, stop }: VideoOptions,
  noticed = new VideoFaults(),
): AsyncGenerator<Observation> {
  const reader = isHexal(rules)
    ? await nodeDeckReader(networks, lessons)
    : new CardReader(networks);
  reader.mirror = new MirrorTrial();
  const watcher = new Watcher(networks, reader, gameFor(rules).layouts, seatCount(rules));
  const onDamage = (damage: Damage) => (noticed.damage = damage);
  for await (const frame of decodeVideo(file, { stop, onDamage })) {
    yield* await watcher.watch(frame.picture, frame.t);
    noticed.note(frame.t, watcher.view());
    onFrame?.(frame);
  }
  const { damage } = noticed;
  if (damage?.cutShort) yield { type: 'lost', t: damage.lastT, cause: 'frames-stopped' };
}

export async function refereeVideo(
  file: string,
  networks: Networks,
  options: VideoOptions = {},
): Promise<RefereedVideo> {
  const { rules = houseRules(), stop } = options;
  const referee = new Referee<AnyRules, AnyCard>(rules);
  const observations: Observation[] = [];
  const noticed = new VideoFaults();
  for await (const observation of evidenceIn(file, networks, options, noticed)) {
    referee.observe(observation);
    if (observation.type !== 'watching') observations.push(observation);
  }
  const faults = noticed.words();
  if (referee.logs.length === 0 && !stop?.aborted) {
    throw new Error(
      `${file} ${faults && `${faults}, and `}shows no ${isHexal(rules) ? NO_TARGET : NO_DEAL}.`,
    );
  }
  return { referee, observations, faults };
}
