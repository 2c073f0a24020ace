import { describe, expect, it } from 'vitest';
import { FrameQueue } from '../../../lib/browser/frame-queue';

const picture = { width: 1, height: 1, data: new Uint8Array(4) };
const timesAt = (perSecond: number, seconds: number) =>
  Array.from({ length: perSecond * seconds }, (_, i) => (i * 1000) / perSecond);
const gapsOf = (times: number[]) => times.slice(1).map((t, i) => t - times[i]);

function keptOf(times: number[]) {
  const queue = new FrameQueue();
  for (const t of times) queue.push({ picture, t });
  return Array.from({ length: queue.length }, () => queue.take()!.t);
}

describe('FrameQueue', () => {
  it('loses nothing in a burst of a second', () => {
    expect(keptOf(timesAt(30, 1))).toEqual(timesAt(30, 1));
  });

  it('stays bounded and evenly spread while the reader is stuck', () => {
    const times = timesAt(30, 6);
    const kept = keptOf(times);
    expect(kept.length).toBeLessThanOrEqual(36);
    expect([kept[0], kept.at(-1)]).toEqual([times[0], times.at(-1)]);
    expect(Math.max(...gapsOf(kept))).toBeLessThan(2 * (6000 / kept.length));
  });

  it('keeps a reader at half the camera’s pace under two seconds behind', () => {
    const queue = new FrameQueue();
    const read: number[] = [];
    timesAt(30, 60).forEach((t, i) => {
      queue.push({ picture, t });
      if (i % 2) return;
      read.push(queue.take()!.t);
      expect(t - read.at(-1)!).toBeLessThan(2000);
    });
    expect(Math.max(...gapsOf(read))).toBeLessThan(110);
  });
});
