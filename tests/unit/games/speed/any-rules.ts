import fc from 'fast-check';
import { handicapped, houseRules, LAST_STALL_RULES, MAX_SIDE_PILE } from '@/lib/games/speed';

/** Each later rule is missing about half the time, as it is when it is off. */
export const anyRules = fc
  .record({
    equalRanks: fc.boolean(),
    lastStall: fc.constantFrom(...LAST_STALL_RULES),
    sidePileSize: fc.oneof(fc.nat(5), fc.nat(MAX_SIDE_PILE)),
    handicap: fc.oneof(fc.constant(0), fc.integer({ min: -25, max: 25 })),
    winsNeeded: fc.integer({ min: 1, max: 3 }),
    jokers: fc.boolean(),
    runs: fc.boolean(),
    slap: fc.boolean(),
    noWrap: fc.boolean(),
    handSize: fc.constantFrom(0, 0, 3, 4, 6, 7),
    penaltySeconds: fc.constantFrom(0, 0, 1, 3, 15),
    turnSeconds: fc.constantFrom(0, 0, 0, 0, 6),
    waitSeconds: fc.constantFrom(0, 0, 0, 0, 2, -3),
  })
  .map(({ handicap, sidePileSize, ...rest }) => {
    const on = Object.fromEntries(Object.entries(rest).filter(([, value]) => value));
    return handicapped(houseRules({ ...on, sidePileSize }), handicap);
  });
