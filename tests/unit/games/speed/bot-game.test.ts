import { expect, test } from 'vitest';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { botGame } from '@/lib/games/bot-game';
import { cardsLeft, flipsLeft, handSize, houseRules, isStalled } from '@/lib/games/speed';
import { forAnyGame } from './any-game';

const WHOLE_DECK = STANDARD_CARDS.toSorted().join();

test('cards are conserved, and no hand holds more than five', () => {
  forAnyGame(100, (steps) => {
    for (const { after } of steps) {
      const laid = after.piles.flat().map(({ card }) => card);
      const all = [after.hands, after.drawPiles, after.sidePiles, after.faceDown, laid].flat(2);
      expect(all.sort().join()).toBe(WHOLE_DECK);
      expect(Math.max(...after.hands.map(({ length }) => length))).toBeLessThanOrEqual(
        handSize(after.rules),
      );
    }
  });
});

test('every game ends, by going out or by a stall with no flips left', () => {
  const endings = new Set();
  forAnyGame(200, (steps) => {
    const game = steps.at(-1).after;
    endings.add(game.outcome.reason);
    if (game.outcome.reason === 'out') expect(cardsLeft(game)[game.outcome.seat]).toBe(0);
    else expect([isStalled(game), flipsLeft(game)]).toEqual([true, 0]);
  });
  expect([...endings].sort()).toEqual(['fewer-cards', 'out', 'stalled']);
});

test('a seed gives the same game every time', () => {
  expect(botGame(3, houseRules())).toEqual(botGame(3, houseRules()));
});
