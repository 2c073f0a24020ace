import { expect, test } from 'vitest';
import { SidePile } from '../../../lib/tracking/side-pile';

const SIDE = 48;

/** A striped blue back on a brown table, moved by `shift`, lit by `light`, and perhaps under a hand. */
function look({ shift = 0, light = 1, hand = false } = {}) {
  const values = new Float32Array(SIDE * SIDE * 3).map((_, i) => {
    const x = (Math.floor(i / 3) % SIDE) - shift;
    const back = [30, 50, 170].map((part) => part + 60 * +(x % 4 < 2));
    const colour = x < 8 || x >= 40 ? [120, 80, 40] : hand ? [230, 180, 150] : back;
    return light * colour[i % 3];
  });
  return { width: SIDE, height: SIDE, values };
}

function after(...looks) {
  const pile = new SidePile();
  [look(), ...looks].forEach((patch, i) => pile.see(500 * i, patch));
  return pile;
}

test('a back that lies a little differently after a hand is the next card', () => {
  const pile = after(look({ hand: true }), look({ shift: 1 }));
  expect([pile.changed(-1, 0), pile.isAsItWas(0, 1000)]).toEqual([true, false]);
});

test('a hand that passes, or a change of light, takes no card', () => {
  const pile = after(look({ hand: true }), look({ light: 0.6 }));
  expect([pile.changed(-1, 0), pile.isAsItWas(0, 1000)]).toEqual([false, true]);
});

test('nothing is known while a hand hides it', () => {
  const pile = after(look({ hand: true }));
  expect([pile.changed(-1, 0), pile.isAsItWas(0, 500)]).toEqual([false, false]);
});

test('a change that is undone was none', () => {
  expect(after(look({ shift: 1 }), look()).changed(-1, 0)).toBe(false);
});

test('a change is not put down to a card unless the pile was seen since the card before', () => {
  expect(after(look({ hand: true }), look({ shift: 1 })).changed(200, 200)).toBe(false);
});
