import { expect, test } from 'vitest';
import { placesAside } from '../../../lib/tracking/moved-pile';

const pile = { centre: { x: 640, y: 360 }, size: 100 };
const stack = (away, facts = {}) => ({
  centre: { x: 640 + away, y: 360 },
  size: 100,
  faceDown: false,
  strength: 0.8,
  ...facts,
});

test('a pile may have been moved to any face-up stack near it, the nearest first', () => {
  const [near, far] = [stack(120), stack(-200)];
  expect(placesAside([far, near], pile)).toEqual([near, far]);
});

test('backs, cards in a hand and far stacks are not the pile', () => {
  const others = [stack(120, { faceDown: true }), stack(150, { size: 130 }), stack(300)];
  expect(placesAside(others, pile)).toEqual([]);
});

test('a pile that was only nudged has not been moved aside', () => {
  expect(placesAside([stack(40), stack(150)], pile)).toEqual([]);
});
