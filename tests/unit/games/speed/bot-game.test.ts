import { expect, test } from 'vitest';
import { STANDARD_CARDS } from '@/lib/decks/standard/cards';
import { botGame } from '@/lib/coach/bot-game';
import { cardsLeft, flipsLeft, houseRules, isStalled } from '@/lib/games/speed';
import { foldLog, logOfSteps } from '@/lib/log';
import { holdOn } from '@/lib/log/holds';
import { isLegal } from '../../coach/oracle';
import { forAnyGame } from './any-game';

test('no card is lost, and no hand is more than full', () => {
  forAnyGame(100, (steps, rules) => {
    const deck = [...STANDARD_CARDS, ...(rules.jokers ? ['joker', 'joker'] : [])].sort().join();
    for (const { after } of steps) {
      const laid = after.piles.flat().map(({ card }) => card);
      const all = [after.hands, after.drawPiles, after.sidePiles, after.faceDown, laid].flat(2);
      expect(all.sort().join()).toBe(deck);
      expect(Math.max(...after.hands.map(({ length }) => length))).toBeLessThanOrEqual(
        rules.handSize ?? 5,
      );
    }
  });
});

test('every game ends, by going out or by a stall with no flips left', () => {
  const endings = new Set();
  forAnyGame(200, (steps, rules) => {
    const { after: game, action } = steps.at(-1);
    endings.add(game.outcome.reason);
    expect(action.type === 'slap').toBe(!!rules.slap && game.outcome.reason === 'out');
    if (game.outcome.reason === 'out') expect(cardsLeft(game)[game.outcome.seat]).toBe(0);
    else expect([isStalled(game), flipsLeft(game)]).toEqual([true, 0]);
  });
  expect([...endings].sort()).toEqual(['fewer-cards', 'out', 'stalled']);
});

test('bots keep every wait that the log counts, and lay a run in one trip only where they may', () => {
  const met = new Set();
  forAnyGame(120, (steps, rules) => {
    const sheet = foldLog(rules, logOfSteps(steps));
    expect([sheet.result, sheet.cardsLeft]).toMatchObject([
      steps.at(-1).after.outcome,
      cardsLeft(steps.at(-1).after),
    ]);
    steps.forEach(({ t, action: { type, seat, card, pile } }, i) => {
      if (type !== 'play') return;
      const hold = holdOn(sheet, seat, t);
      met.add(hold?.reason);
      expect(t).toBeGreaterThanOrEqual(hold?.until ?? 0);
      const last = steps[i - 1];
      if (last.t < t) return;
      met.add('run');
      expect([rules.runs, last.action.seat, last.action.pile]).toEqual([true, seat, pile]);
      expect(isLegal(card, last.action.card, rules)).toBe(true);
    });
  });
  expect([...met].sort()).toEqual(['out-of-turn', 'penalty', 'run', 'too-soon', undefined]);
});

test('a seed gives the same game every time', () => {
  expect(botGame(3, houseRules())).toEqual(botGame(3, houseRules()));
});
