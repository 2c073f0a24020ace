import { describe, expect, it } from 'vitest';
import { cardAt } from '../../../lib/games/hexal/card-names';
import { likeliest, softmax } from '../../../lib/vision/chances';
import { silhouetteShapes } from '../../../lib/vision/teach/hexal/silhouettes';
import { repeatedLook } from '../../support/drawn-looks';

const SIX = [0, 1, 2, 3, 4, 5];
const taughtAs = (number) =>
  Promise.all(
    [0, 1]
      .flatMap((shift) => SIX.map((shape) => cardAt((shape + shift) % 6, shape, number - 1)))
      .map(async (card) => ({ card, look: await repeatedLook(card) })),
  );
const [ones, sixes] = [await taughtAs(1), await taughtAs(6)];
const looksOf = (number, seen = {}) =>
  Promise.all(SIX.map((shape) => repeatedLook(cardAt((shape + 3) % 6, shape, number - 1), seen)));

describe('the silhouettes of a taught deck', () => {
  it('name small, turned symbols that were taught as one large one', async () => {
    const looks = await looksOf(5, { lamp: [0.5, 0.4, 0.3], transform: 'rotate(183)' });
    expect(looks.map(silhouetteShapes(ones)).map(likeliest)).toEqual(SIX);
  });

  it('name a large symbol that was taught as small ones', async () => {
    expect((await looksOf(1)).map(silhouetteShapes(sixes)).map(likeliest)).toEqual(SIX);
  });

  it('pass over a symbol that a finger lies on', async () => {
    const over = '<rect x="-22" y="-48" width="11" height="24" rx="5" fill="#c89878"/>';
    expect((await looksOf(4, { over })).map(silhouetteShapes(ones)).map(likeliest)).toEqual(SIX);
  });

  it('have no say about a blank look', () => {
    const logits = silhouetteShapes(ones)(new Float32Array(ones[0].look.length));
    expect(Math.max(...softmax(logits))).toBeCloseTo(1 / 6);
  });

  it('have no say when the taught cards do not bear them out', () => {
    const muddled = ones.map(({ card }, i) => ({ card, look: ones[i % 5].look }));
    expect(Math.max(...softmax(silhouetteShapes(muddled)(ones[0].look)))).toBeCloseTo(1 / 6);
  });
});
