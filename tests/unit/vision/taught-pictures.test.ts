import { describe, expect, it } from 'vitest';
import { cardAt, valueIndex } from '../../../lib/decks/hexal/card-names';
import { likeliest, softmax } from '../../../lib/vision/chances';
import { taughtColours } from '../../../lib/vision/teach/hexal/gamut';
import { picturedValues } from '../../../lib/vision/teach/hexal/pictured-values';
import { sheetsOf } from '../../../lib/vision/teach/hexal/sheet';
import { balanceFor, whiteBalanced } from '../../../lib/vision/read/hexal/white-balance';
import { TO_CHECK, TO_TEACH } from '../../support/bought-deck';
import { neonLook, neonSheets } from '../../support/drawn-looks';

// Cards are shown either way up, and are never outlined exactly.
const SLIPS = ['translate(2 -1)', 'rotate(182)', 'scale(1.05)', 'rotate(177) translate(1 2)', ''];
const MORE = [2, 3].flatMap((step) =>
  [0, 1, 2, 3, 4, 5].map((i) => cardAt(i, (i + 5 * step + 3) % 6, (i + 4 * step + 2) % 6)),
);
const taught = await Promise.all(
  [...TO_TEACH, ...MORE].map(async (card, i) => {
    const look = await neonLook(card, { transform: SLIPS[i % SLIPS.length] });
    return { card, look, sheets: sheetsOf(look) };
  }),
);
const truth = (attribute) => TO_CHECK.map((card) => valueIndex(card, attribute));
const checked = (seen) => Promise.all(TO_CHECK.map((card) => neonSheets(card, seen)));

describe('the gamut of a deck with no white on it', () => {
  const colours = taughtColours(taught);

  it.each([
    ['a dim, warm lamp', [0.6, 0.48, 0.33]],
    ['a cold one', [0.7, 0.85, 1]],
  ])('names its colours under %s, on another table', async (_, lamp) => {
    const seen = await checked({ lamp, table: '#803010' });
    expect(seen.map((sheets) => likeliest(colours(sheets)))).toEqual(truth('colour'));
  });

  it('is not balanced as if the pale table were its paper', () => {
    expect(balanceFor(taught)).not.toBe(whiteBalanced);
  });
});

describe('the print of a taught deck', () => {
  const pictured = picturedValues(taught);

  it.each([
    '',
    'rotate(180)',
    'translate(4 -4)',
    'rotate(7)',
    'scale(0.9)',
    'skewX(6) scale(1.08)',
  ])('gives shape and number when the outline is off by "%s"', async (transform) => {
    const read = (await checked({ transform, lamp: [0.5, 0.4, 0.3] })).map(pictured);
    expect(read.map(({ shape }) => likeliest(shape))).toEqual(truth('shape'));
    expect(read.map(({ number }) => likeliest(number))).toEqual(truth('number'));
    expect(Math.min(...read.map(({ fit }) => fit))).toBeGreaterThan(0.5);
  });

  it('fits poorly when the card lies across its outline', async () => {
    const fits = (await checked({ transform: 'rotate(90)' })).map((one) => pictured(one).fit);
    expect(Math.max(...fits)).toBeLessThan(0.3);
  });

  it('still gives the number when the symbol is covered', async () => {
    const over = '<rect x="-16" y="-48" width="30" height="44" rx="9" fill="#50382a"/>';
    const read = (await checked({ over })).map(pictured);
    expect(read.map(({ number }) => likeliest(number))).toEqual(truth('number'));
  });

  it('has no say when the taught cards do not bear it out', async () => {
    const muddled = taught.map(({ card }, i) => ({ card, sheets: taught[i % 2].sheets }));
    const { shape } = picturedValues(muddled)(taught[0].sheets);
    expect(Math.max(...softmax(shape))).toBeCloseTo(1 / 6);
  });

  it('gives numbers for a blank look', () => {
    const blank = sheetsOf(new Float32Array(taught[0].look.length));
    const { shape, number, fit } = pictured(blank);
    expect([...shape, ...number, ...taughtColours(taught)(blank)].every(Number.isFinite)).toBe(
      true,
    );
    expect(fit).toBeLessThan(0.05);
  });
});
