import fc from 'fast-check';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { hexalRules } from '@/lib/games/hexal';

export const PLAYER_COUNTS = [2, 3, 4, 5, 6, 7, 8];

const anyStyle = fc
  .tuple(fc.constantFrom(...Object.values(BOT_STYLES)), fc.constantFrom(0, 0.1))
  .map(([style, blunders]) => ({ ...style, blunders }));

/** Checks the steps of seeded bot rounds under every option. */
export const forAnyRound = (players, numRuns, check) =>
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.array(anyStyle, { minLength: players, maxLength: players }),
      (seed, sixAtMost, styles) => {
        const rules = hexalRules({ players, sixAtMost });
        check(botGame(seed, rules, styles), rules);
      },
    ),
    { seed: 216, numRuns },
  );

/** Hand and stack together, by seat. */
export const cardsHeld = ({ hands, stacks }) =>
  hands.map((hand, seat) => hand.length + stacks[seat].length);
