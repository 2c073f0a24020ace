import type { Frame } from './feed';

const MOST_FRAMES = 36;
const MOST_LAG_MS = 1200;
/** Catching up never thins the frames below ten a second; only running out of room does. */
const WIDEST_CATCH_UP_GAP_MS = 105;

/** Frames waiting for the reader, which works in bursts. None is dropped until it is full. */
export class FrameQueue {
  private readonly frames: Frame[] = [];

  get length(): number {
    return this.frames.length;
  }

  push(frame: Frame): void {
    this.frames.push(frame);
    const lagging = frame.t - this.frames[0].t > MOST_LAG_MS;
    if (this.length > MOST_FRAMES) this.thin(Infinity);
    if (lagging) this.thin(WIDEST_CATCH_UP_GAP_MS);
  }

  take(): Frame | undefined {
    return this.frames.shift();
  }

  clear(): void {
    this.frames.length = 0;
  }

  /** Drops the frame that leaves the smallest gap, so that the rest stay evenly spread. */
  private thin(widestGap: number): void {
    let drop = -1;
    let smallest = widestGap;
    for (let i = 1; i < this.length - 1; i++) {
      const gap = this.frames[i + 1].t - this.frames[i - 1].t;
      if (gap < smallest) [drop, smallest] = [i, gap];
    }
    if (drop > 0) this.frames.splice(drop, 1);
  }
}
