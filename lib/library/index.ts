// speed-referee: videos and pictures, in Node.
import { readPictureFile } from '../cli/card-in-file';
import { nodeReaders } from '../cli/node-networks';
import { reportedCard, type ReportedCard } from '../cli/reported-card';
import { watchVideo } from '../cli/video';
import { gameWith } from '../games/rules';
import { CameraReferee } from '../session/camera-referee';
import type { LiveCall } from '../session/live-calls';
import { tableOf, type TableOptions } from '../session/table';

export type { LiveCall, ReportedCard };

export interface VideoOptions extends TableOptions {
  signal?: AbortSignal;
  /** Told at the end what made the video hard to referee, if anything did. */
  onWarning?: (sentence: string) => void;
}

export interface PictureOptions {
  game?: string;
  signal?: AbortSignal;
}

/** Gives each call of a filmed game as soon as it is made. Needs ffmpeg. */
export async function* refereeVideo(
  file: string,
  { signal, onWarning, ...options }: VideoOptions = {},
): AsyncGenerator<LiveCall, void> {
  const table = tableOf(options);
  const referee = await CameraReferee.start(await nodeReaders(), table);
  for await (const call of watchVideo(file, referee, { stop: signal, onWarning })) {
    signal?.throwIfAborted();
    yield call;
  }
  signal?.throwIfAborted();
}

/** Reads the top card of the pile at the centre of a picture. */
export async function readCard(
  file: string,
  { game, signal }: PictureOptions = {},
): Promise<ReportedCard> {
  signal?.throwIfAborted();
  const reading = await readPictureFile(file, await (await nodeReaders()).of(gameWith(game).deck));
  signal?.throwIfAborted();
  return reportedCard(reading);
}
