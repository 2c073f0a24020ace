import { expect, test } from 'vitest';
import { explainPlay, takesWords } from '@/lib/games/speed/coach/explanations';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { houseRules } from '@/lib/games/speed';
import { expectTrue, isLegal } from './oracle';

const CARDS = [...STANDARD_CARDS.filter((card) => card[1] === 'H'), 'joker'];

test.each(
  [0, 1, 2, 3, 4, 5, 6, 7].map((mix) => ({
    equalRanks: mix > 3,
    jokers: !!(mix & 2),
    noWrap: !!(mix & 1),
  })),
)('every rank on every rank is explained truly with %j', (changes) => {
  const rules = houseRules(changes);
  for (const card of CARDS) {
    for (const top of CARDS) {
      const { mood, words, mistake } = explainPlay(card, top, rules);
      const legal = isLegal(card, top, rules);
      expect([mood, !mistake]).toEqual([legal ? 'right' : 'wrong', legal || card === 'joker']);
      // A wrong card gets the reason and the way forward.
      expect(expectTrue(words, rules)).toBe(legal ? 1 : 2);
    }
  }
});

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
  for (const [words, changes] of [
    ['A seven takes a six.', {}],
    ['Nine is one up from seven.', {}],
    ['Twins fit.', {}],
    ['A seven takes a six or an eight.', { jokers: true }],
    ['Ace is next to king.', { noWrap: true }],
    ['Five cards is a full hand.', { handSize: 7 }],
    ['One card at a time.', { runs: true }],
    ['No cards left. You win!', { slap: true }],
    ['It’s free!', { penaltySeconds: 3 }],
  ]) {
    expect(() => expectTrue(words, houseRules(changes))).toThrow();
  }
});
