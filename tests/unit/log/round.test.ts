import { expect, test } from 'vitest';
import { drawsOwed } from '@/lib/games/hexal';
import { foldLog, logOfSteps } from '@/lib/log';
import { cardsHeld, forAnyRound, PLAYER_COUNTS } from '../games/hexal/any-round';

test.each(PLAYER_COUNTS)(
  'the log of a known round for %i folds to its hands, stacks, draws and winner',
  (players) => {
    forAnyRound(players, 2, (steps, rules) => {
      const log = logOfSteps(steps);
      for (const { t, after } of steps.filter(({ action }) => action.type === 'turn')) {
        const { hands, cardsLeft } = foldLog(rules, log, t);
        expect(hands).toEqual(after.hands.map((hand) => hand.length));
        expect(cardsLeft).toEqual(cardsHeld(after));
      }
      for (const { t, after } of steps.filter(
        ({ before, after }) => after.pause && !before.pause,
      )) {
        expect(foldLog(rules, log, t).draws).toEqual(drawsOwed(after));
      }
      expect(foldLog(rules, log).result).toMatchObject(steps.at(-1).after.outcome);
    });
  },
);
