import { expect, test } from 'vitest';
import { cardsHeld, drawsOwed } from '@/lib/games/hexal';
import { foldLog, logOfRound } from '@/lib/log';
import { PLAYER_COUNTS, forAnyRound } from '../games/hexal/any-round';

test.each(PLAYER_COUNTS)(
  'the log of a known round for %i folds to its hands, stacks, draws and winner',
  (players) => {
    forAnyRound(players, 2, (steps, rules) => {
      const log = logOfRound(steps);
      for (const { t, after } of steps.filter(({ action }) => action.type === 'turn')) {
        const { round, cardsLeft } = foldLog(rules, log, t);
        expect(round.hands).toEqual(after.hands.map((hand) => hand.length));
        expect(cardsLeft).toEqual(cardsHeld(after));
      }
      for (const { t, after } of steps.filter(
        ({ before, after }) => after.pause && !before.pause,
      )) {
        expect(foldLog(rules, log, t).round.draws).toEqual(drawsOwed(after));
      }
      expect(foldLog(rules, log).result).toMatchObject(steps.at(-1).after.outcome);
    });
  },
);
