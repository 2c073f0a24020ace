import { expect, test } from 'vitest';
import { explainPlay, takesWords } from '@/lib/games/speed/coach/explanations';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { houseRules } from '@/lib/games/speed';
import { expectTrue, isLegal } from './oracle';

test.each([false, true])(
  'every card on every card is explained truly (twins: %s)',
  (equalRanks) => {
    const rules = houseRules({ equalRanks });
    for (const card of STANDARD_CARDS) {
      for (const top of STANDARD_CARDS) {
        const { mood, words, mistake } = explainPlay(card, top, rules);
        const legal = isLegal(card, top, rules);
        expect([mood, !mistake]).toEqual([legal ? 'right' : 'wrong', legal]);
        // A wrong card gets the reason and the way forward.
        expect(expectTrue(words, rules)).toBe(legal ? 1 : 2);
      }
    }
  },
);

test('the way forward names the neighbours, round the corner too', () => {
  expect(takesWords('7H', houseRules())).toBe('A seven takes a six or an eight.');
  expect(takesWords('AH', houseRules())).toBe('An ace takes a king or a two.');
  expect(takesWords('KH', houseRules({ equalRanks: true }))).toBe(
    'A king takes a queen, a king or an ace.',
  );
});

test.each([
  ['9C', '7H', [], 'too-far'],
  ['KC', 'JH', [], 'court'],
  ['2C', 'KH', [], 'ace'],
  ['AC', 'QH', [], 'ace'],
  ['7C', '7H', [], 'same-rank'],
  ['9C', '7H', ['7H', 'TS'], 'wrong-pile'],
] as const)('%s on %s among %j is the mistake %s', (card, top, tops, mistake) => {
  expect(explainPlay(card, top, houseRules(), tops).mistake).toBe(mistake);
});

test('the check itself catches a false explanation', () => {
  for (const words of ['A seven takes a six.', 'Nine is one up from seven.', 'Twins fit.']) {
    expect(() => expectTrue(words, houseRules())).toThrow();
  }
});
