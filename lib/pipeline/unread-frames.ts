import type { Excerpt } from '../vision/change';

/** A pile in a frame that was not read. */
export interface UnreadFrame {
  t: number;
  /** The share of the pile that moved just before or just after, whichever is less. */
  moving: number;
  excerpt: Excerpt;
}

const KEPT_MS = 2000;
const MOST_READ = 5;

/**
 * The frames that were passed over because too much moved. A card that was covered at once may be
 * in them, so they are kept until the next card turns out to need no explaining.
 */
export class UnreadFrames {
  private frames: UnreadFrame[] = [];
  private latest: UnreadFrame | null = null;

  /** Called for every frame. `excerpt` is null unless the frame is to be kept. */
  note(t: number, moving: number, excerpt: Excerpt | null): void {
    if (this.latest) this.latest.moving = Math.min(this.latest.moving, moving);
    this.latest = excerpt && { t, moving, excerpt };
    this.frames = this.frames.filter((frame) => frame.t > t - KEPT_MS);
    if (this.latest) this.frames.push(this.latest);
  }

  /** Gives up a few still frames between two times, in order, and forgets all before `until`. */
  take(from: number, until: number): UnreadFrame[] {
    const between = this.frames.filter(({ t }) => t > from && t < until);
    this.frames = this.frames.filter(({ t }) => t >= until);
    // A hand that rests is stillest of all, so each stretch of the time gets a frame of its own.
    const each = Math.max(1, between.length / MOST_READ);
    const stillest = new Map<number, UnreadFrame>();
    between.forEach((frame, i) => {
      const stretch = Math.floor(i / each);
      if (frame.moving < (stillest.get(stretch)?.moving ?? Infinity)) stillest.set(stretch, frame);
    });
    return [...stillest.values()];
  }

  clear(): void {
    this.frames = [];
  }
}
