import { expect, test } from 'vitest';
import { UnreadFrames } from '../../../lib/pipeline/unread-frames';

const excerpt = { width: 0, height: 0, data: new Uint8Array(), origin: { x: 0, y: 0 } };

function unread(moving: number[]) {
  const frames = new UnreadFrames();
  moving.forEach((share, i) => frames.note(100 * i, share, excerpt));
  return frames;
}
const times = (frames) => frames.map(({ t }) => t);

test('gives the stillest frame of each stretch, and each only once', () => {
  const frames = unread([0.9, 0.9, 0.4, 0.3, 0.9, 0.9, 0.9, 0.5, 0.1, 0.1, 0.1]);
  expect(times(frames.take(-1, 1000))).toEqual([100, 200, 400, 700, 800]);
  expect(times(frames.take(-1, 1100))).toEqual([1000]);
});

test('keeps only the last moments', () => {
  expect(times(unread(Array(100).fill(0.5)).take(-1, 7000))).toEqual([]);
});
