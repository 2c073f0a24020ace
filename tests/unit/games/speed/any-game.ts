import fc from 'fast-check';
import { botGame } from '@/lib/coach/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { anyRules } from './any-rules';

const anyStyle = fc
  .tuple(fc.constantFrom(...Object.values(BOT_STYLES)), fc.constantFrom(0, 0.15))
  .map(([style, blunders]) => ({ ...style, blunders }));

/** Checks the steps of seeded bot games under every option. */
export const forAnyGame = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), anyRules, fc.tuple(anyStyle, anyStyle), (seed, rules, styles) => {
      check(botGame(seed, rules, styles), rules);
    }),
    { seed: 52, numRuns },
  );
