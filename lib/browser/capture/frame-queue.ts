import type { Frame } from './feed';

/** About as long as both piles take to read on a slow device, so that a quick one drops nothing. */
const MOST_LAG_MS = 100;

/** Frames waiting for the reader. One that it is too slow for is dropped, so it never falls behind. */
export class FrameQueue {
  private readonly frames: Frame[] = [];

  /** Returns the frames that have been dropped. */
  push(frame: Frame): Frame[] {
    this.frames.push(frame);
    return this.frames.splice(
      0,
      this.frames.findIndex(({ t }) => frame.t - t <= MOST_LAG_MS),
    );
  }

  take(): Frame | undefined {
    return this.frames.shift();
  }

  clear(): void {
    this.frames.length = 0;
  }
}
