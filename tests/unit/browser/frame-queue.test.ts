import { expect, it } from 'vitest';
import { FrameQueue } from '../../../lib/browser/capture/frame-queue';

/** The capture time and lag of each frame that a reader gets from a camera at 30 frames a second. */
function served(msPerFrame: number) {
  const queue = new FrameQueue();
  const taken = [];
  for (let now = 0, freeAt = 0; now < 20_000; now++) {
    if (now % 33 === 0) queue.push({ t: now, picture: null });
    const frame = now >= freeAt && queue.take();
    if (!frame) continue;
    taken.push({ t: frame.t, lag: now - frame.t });
    freeAt = now + msPerFrame;
  }
  return taken;
}

it('gives a quick reader every frame', () => {
  expect(served(20).map(({ t }) => t)).toEqual(Array.from({ length: 607 }, (_, i) => 33 * i));
});

it.each([50, 150, 600])('never lets a reader that takes %i ms fall behind', (ms) => {
  const taken = served(ms);
  expect(Math.max(...taken.map(({ lag }) => lag))).toBeLessThan(135);
  expect(taken.length).toBeGreaterThanOrEqual(20_000 / ms - 1);
});
