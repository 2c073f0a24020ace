import fc from 'fast-check';
import { botGame } from '@/lib/games/bot-game';
import { BOT_STYLES } from '@/lib/games/bots';
import { houseRules, LAST_STALL_RULES, MAX_SIDE_PILE } from '@/lib/games/speed';

const anyRules = fc
  .record({
    equalRanks: fc.boolean(),
    lastStall: fc.constantFrom(...LAST_STALL_RULES),
    sidePileSize: fc.oneof(
      fc.integer({ min: 0, max: 5 }),
      fc.integer({ min: 0, max: MAX_SIDE_PILE }),
    ),
    handicap: fc.integer({ min: -5, max: 5 }),
  })
  .map(houseRules);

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
