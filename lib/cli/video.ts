import { gameOf } from '../games/rules';
import type { CameraReferee } from '../session/camera-referee';
import type { LiveCall } from '../session/live-calls';
import { nameOf } from './ffmpeg';
import { VideoFaults } from './video-faults';
import { decodeVideo, type Damage, type VideoFrame } from './video-file';

export interface WatchOptions {
  /** When it is aborted, the calls end with no error. */
  stop?: AbortSignal;
  onFrame?: (frame: VideoFrame) => void;
  /** Told at the end what made the video hard to referee, if anything did. */
  onWarning?: (sentence: string) => void;
}

/** Shows a video to a referee as a camera would: frame by frame, never looking ahead. */
export async function* watchVideo(
  file: string,
  referee: CameraReferee,
  { stop, onFrame, onWarning }: WatchOptions = {},
): AsyncGenerator<LiveCall> {
  const noticed = new VideoFaults();
  const onDamage = (damage: Damage) => (noticed.damage = damage);
  for await (const frame of decodeVideo(file, { stop, onDamage })) {
    yield* await referee.watch(frame.picture, frame.t);
    noticed.note(frame.t, referee.watcher.view());
    onFrame?.(frame);
  }
  const [name, faults, { damage }] = [nameOf(file), noticed.words(), noticed];
  if (damage?.cutShort)
    yield* referee.observe({ type: 'lost', t: damage.lastT, cause: 'frames-stopped' });
  if (referee.logs.length === 0 && !stop?.aborted) {
    const { sought } = gameOf(referee.table.rules).words;
    throw new Error(`${name} ${faults && `${faults}, and `}shows no ${sought}.`);
  }
  if (faults) onWarning?.(`${name} ${faults}, so cards may have been missed or misread.`);
}
