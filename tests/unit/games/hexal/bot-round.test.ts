import { expect, test } from 'vitest';
import { botGame } from '@/lib/coach/bot-game';
import { hexalRules, isRoundStalled, longestChain } from '@/lib/games/hexal';
import { cardsHeld, forAnyRound, PLAYER_COUNTS } from './any-round';

function expectSound({ action, before, after }, rules) {
  const laid = after.pile.map(({ card }) => card);
  const all = [after.hands, after.stacks, after.targetDeck, after.aside, laid].flat(2);
  expect([all.length, new Set(all).size]).toEqual([216, 216]);
  const fullest = Math.max(...after.hands.map(({ length }) => length));
  expect(fullest).toBeLessThanOrEqual(rules.sixAtMost ? 6 : 11);
  if (action.type !== 'refill') expect(after.stacks).toBe(before.stacks);
  if (action.type === 'move-aside') expect(!!before.pause || isRoundStalled(before)).toBe(true);
  if (action.type === 'turn' && before.pause) {
    const ready = after.hands.map((hand, seat) => hand.length >= 6 || !after.stacks[seat].length);
    expect(ready).not.toContain(false);
  }
}

test.each(PLAYER_COUNTS)('%i players keep to the rules, and exactly one goes out', (players) => {
  forAnyRound(players, 8, (steps, rules) => {
    for (const step of steps) expectSound(step, rules);
    const round = steps.at(-1).after;
    const out = cardsHeld(round).flatMap((cards, seat) => (cards === 0 ? seat : []));
    expect(out).toEqual([round.outcome.seat]);
  });
});

test('bot rounds have late cards and take-backs in them', () => {
  const met = new Set();
  forAnyRound(6, 10, (steps) => {
    for (const { action, after } of steps) met.add(after.pile.at(-1)?.late ? 'late' : action.type);
  });
  expect([...met].sort()).toEqual(['late', 'move-aside', 'play', 'refill', 'take-back', 'turn']);
});

test('a seed gives the same round every time', () => {
  expect(botGame(3, hexalRules())).toEqual(botGame(3, hexalRules()));
});

test('a planning bot finds the order that empties its hand', () => {
  const hand = ['blue-star-1', 'green-moon-1', 'blue-circle-2'];
  expect(longestChain(hand, 'blue-pinwheel-5')).toEqual([hand[2], hand[0], hand[1]]);
});
