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
/** Frames closer than this show the same thing. */
const APART_MS = 55;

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

  /** Gives up the stillest few frames between two times, in order, and forgets all before `until`. */
  take(from: number, until: number): UnreadFrame[] {
    const between = this.frames.filter(({ t }) => t > from && t < until);
    this.frames = this.frames.filter(({ t }) => t >= until);
    const taken: UnreadFrame[] = [];
    for (const frame of between.sort((a, b) => a.moving - b.moving)) {
      if (taken.every(({ t }) => Math.abs(t - frame.t) > APART_MS)) taken.push(frame);
    }
    return taken.slice(0, MOST_READ).sort((a, b) => a.t - b.t);
  }

  clear(): void {
    this.frames = [];
  }
}
