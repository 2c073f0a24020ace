import { SPEED_LAYOUTS } from '../../../lib/games/speed/layout';
import { Watcher } from '../../../lib/pipeline/watcher';
import { CardReader, ZONE_IN_CARDS } from '../../../lib/vision/read/card-reader';
import { mean, median } from '../../../lib/vision/chances';
import { square } from '../../../lib/vision/image/geometry';
import type { Networks } from '../../../lib/vision/runtime/networks';
import type { Picture } from '../../../lib/vision/image/picture';

/** The baseline costs the same in every frame, so a sample of the frames gives it. */
const BASELINE_EVERY = 20;
/** Every so many of the watcher's own readings are kept, and made again once the video is over. */
const AGAIN_EVERY = 4;
/** A backend too slow for the whole video is judged on what it gets through in this long. */
const MOST_MS = 30_000;

/** All in milliseconds. */
export interface Costs {
  frames: number;
  /** The median of one pile reading: cutting out, both networks, and decoding their answers. */
  reading: number;
  /** The same with no video being decoded beside it. */
  readingAlone: number;
  /** The means for a frame: all the work on it, and the networks' part of that. */
  frame: number;
  inference: number;
  /** The networks' time for a frame when both piles are read in every one. */
  baseline: number;
}

export type Asked = Parameters<CardReader['read']>;

export class RememberingReader extends CardReader {
  readonly kept: Asked[] = [];
  private readings = 0;

  override read(...[picture, ...rest]: Asked): ReturnType<CardReader['read']> {
    if (this.readings++ % AGAIN_EVERY === 0)
      this.kept.push([{ ...picture, data: picture.data.slice() }, ...rest]);
    return super.read(picture, ...rest);
  }
}

/** Follows a video's table as the app does, and reads both piles of some frames as the baseline would. */
export async function costsOf(
  networks: Networks,
  frames: AsyncIterable<{ picture: Picture; t: number }>,
): Promise<Costs> {
  const reader = new CardReader(networks);
  const watching = new RememberingReader(networks);
  const watcher = new Watcher(networks, watching, SPEED_LAYOUTS, 2);
  const inferred = (): number => Object.values(networks).reduce((ms, n) => ms + n.spent.ms, 0);
  async function timed(work: () => Promise<unknown>): Promise<{ all: number; networks: number }> {
    const [started, before] = [performance.now(), inferred()];
    await work();
    return { all: performance.now() - started, networks: inferred() - before };
  }

  const watched = [];
  const readings = [];
  const deadline = performance.now() + MOST_MS;
  for await (const { picture, t } of frames) {
    watched.push(await timed(() => watcher.watch(picture, t)));
    if (watched.length % BASELINE_EVERY !== 0) continue;
    for (const { role, centre, size, outline } of watcher.view().stacks) {
      if (role !== 'centre' || !outline) continue;
      readings.push(await timed(() => reader.read(picture, square(centre, size * ZONE_IN_CARDS))));
    }
    if (performance.now() > deadline && readings.length >= 4) break;
  }
  const alone = [];
  for (const asked of watching.kept) alone.push(await timed(() => reader.read(...asked)));
  return {
    frames: watched.length,
    reading: median(readings.map(({ all }) => all)),
    readingAlone: median(alone.map(({ all }) => all)),
    frame: mean(watched.map(({ all }) => all)),
    inference: mean(watched.map(({ networks }) => networks)),
    baseline: 2 * mean(readings.map(({ networks }) => networks)),
  };
}
