import { expect, it } from 'vitest';
import { valueIndex } from '../../../lib/decks/hexal/card-names';
import { softmax } from '../../../lib/vision/chances';
import { LOOK } from '../../../lib/vision/read/hexal/look';
import { picturedValues } from '../../../lib/vision/teach/hexal/pictured-values';
import { sheetsOf } from '../../../lib/vision/teach/hexal/sheet';
import { TO_TEACH } from '../../support/bought-deck';

/** A dark ring on grey card, with so many of its six parts lit. */
function gauge(lit: number, shift = 0, shadow = 0) {
  return Float32Array.from({ length: LOOK.width * LOOK.height * 3 }, (_, i) => {
    const x = (Math.floor(i / 3) % LOOK.width) - LOOK.width / 2 - shift;
    const y = Math.floor(i / 3 / LOOK.width) - LOOK.height / 2 + shift;
    const [fromRing, part] = [
      Math.abs(Math.hypot(x, y) - 20),
      (Math.atan2(x, y) / Math.PI + 1) * 3,
    ];
    return (
      (1 - shadow * (0.5 - x / 150)) * (fromRing > 5 ? 150 : fromRing < 3 && part < lit ? 240 : 30)
    );
  });
}

const pictured = picturedValues(
  TO_TEACH.map((card) => ({ card, sheets: sheetsOf(gauge(valueIndex(card, 'number') + 1)) })),
);
const numbers = (look: Float32Array) => pictured(sheetsOf(look)).number;

it.each([1, 2, 3, 4, 5, 6])('reads a gauge of %i that is off centre and in shadow', (lit) => {
  const look = gauge(lit, 4, 1);
  expect(softmax(numbers(look))[lit - 1]).toBeGreaterThan(0.8);
});

it('favours no number on a blank card', () => {
  const blank = new Float32Array(LOOK.width * LOOK.height * 3);
  expect(Math.max(...softmax(numbers(blank)))).toBeLessThan(0.2);
});
