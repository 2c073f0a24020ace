/** A second tap sooner than this was on its way before the first one's effect could be seen. */
export const UNSEEN_MS = 450;

/** Knows the second half of a double tap, where play is too quick to hold any tap back. */
export class DoubleTaps {
  private last = { tap: '', at: -Infinity };

  /** Notes what was tapped, and says whether the same was tapped just before. */
  repeats(tapped: unknown, at = performance.now()): boolean {
    const { last } = this;
    this.last = { tap: JSON.stringify(tapped), at };
    return last.tap === this.last.tap && at - last.at < UNSEEN_MS;
  }
}
