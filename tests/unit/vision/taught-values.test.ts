import { expect, it } from 'vitest';
import { valueIndex } from '../../../lib/decks/hexal/card-names';
import { likeliest, softmax } from '../../../lib/vision/chances';
import { taughtValues } from '../../../lib/vision/teach/hexal/taught-values';
import { TO_TEACH } from '../../support/bought-deck';

const only = (at: number, strength = 1, length = 6) =>
  Array.from({ length }, (_, i) => (i === at ? strength : 0));

const description = (colour: number, shape: number, count: number, sureness = 8) => ({
  ink: [colour, 0, 0],
  symbol: only(shape, 1, 8),
  number: only(count, sureness),
});

/** A deck whose numbers the network takes for those that are `slip` further on. */
const taught = (slip: number) =>
  taughtValues(
    TO_TEACH.map((card) => {
      const [colour, shape, number] = ['colour', 'shape', 'number'].map((a) => valueIndex(card, a));
      return { card, description: description(colour, shape, (number + slip) % 6) };
    }),
  );

it('is sure of a faint count when the network counted every taught card right', () => {
  expect(softmax(taught(0)(description(1, 2, 3, 3)).number)[3]).toBeGreaterThan(0.95);
});

it('follows the taught cards when the network miscounts their design, however surely', () => {
  expect(likeliest(taught(1)(description(1, 2, 4, 30)).number)).toBe(3);
});

it('gives a poor fit to a symbol that was never taught', () => {
  expect(taught(0)(description(1, 2, 3)).fit).toBe(1);
  expect(taught(0)(description(1, 7, 3)).fit).toBeLessThan(0.01);
});

it('discounts a change of symbol that the taught cards of one shape show too', () => {
  // The last part follows the number, and the taught sixth shapes happen to be high in it.
  const swayed = (shape: number, sway: number) => ({
    ...description(0, 0, 0),
    symbol: [...only(shape, 0.3, 6), 1, sway],
  });
  const values = taughtValues(
    TO_TEACH.map((card, i) => {
      const shape = valueIndex(card, 'shape');
      return { card, description: swayed(shape, (shape === 5 ? 0.8 : 0) + (i < 6 ? 0.4 : -0.4)) };
    }),
  );
  expect(likeliest(values(swayed(2, 0.8)).shape)).toBe(2);
});
