import { expect, test } from 'vitest';
import { firstPlace, isNearer, isRivalled, looksHeld } from '../../../lib/tracking/first-target';

const middle = { centre: { x: 640, y: 360 }, size: 720 };
const stack = (y, size, facts = {}) => ({
  centre: { x: 640, y },
  size,
  faceDown: false,
  strength: 0.8,
  ...facts,
});
const backs = [80, 90, 100].map((size, i) => stack(100 + 200 * i, size, { faceDown: true }));

test('only a large stack that lies towards a player looks held', () => {
  expect(looksHeld(stack(560, 115), backs, middle)).toBe(true);
  expect(looksHeld(stack(560, 95), backs, middle)).toBe(false);
  expect(looksHeld(stack(400, 115), backs, middle)).toBe(false);
  expect(looksHeld(stack(560, 115), [], middle)).toBe(false);
});

test('the first target is a plain stack, or else the middle at the size of the backs', () => {
  const [plain, faint] = [stack(420, 90), stack(420, 90, { strength: 0.35 })];
  expect(firstPlace(backs, [plain], middle)).toBe(plain);
  expect(firstPlace(backs, [faint], middle)).toEqual({ centre: middle.centre, size: 90 });
  expect(firstPlace([], [faint], middle)).toBe(faint);
});

test('a place towards a player is in doubt while a plain card lies much nearer the middle', () => {
  const [fan, target] = [stack(550, 99), stack(355, 90)];
  expect(isRivalled(fan, [...backs, fan, target], middle)).toBe(true);
  expect(isRivalled(fan, [...backs, fan], middle)).toBe(false);
  expect(isRivalled(fan, [fan, { ...target, strength: 0.35 }], middle)).toBe(false);
  expect(isRivalled(fan, [fan, stack(220, 90)], middle)).toBe(false);
  expect(isRivalled(stack(480, 90), [target], middle)).toBe(false);
});

test('a stack nearer the middle takes over from a fan, but not from a pile that it is part of', () => {
  expect(isNearer(stack(355, 90), stack(550, 99), middle)).toBe(true);
  expect(isNearer(stack(550, 99), stack(355, 90), middle)).toBe(false);
  expect(isNearer(stack(365, 80), stack(415, 99), middle)).toBe(false);
});
