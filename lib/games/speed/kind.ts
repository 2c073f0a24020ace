import * as z from 'zod/mini';
import { cardName } from '../card-names';
import { DEFAULT_RULES, LAST_STALL_RULES, rulesProblem } from './house-rules';

export const SPEED = {
  id: 'speed' as const,
  rulesSchema: z.object({
    equalRanks: z.boolean(),
    lastStall: z.enum(LAST_STALL_RULES),
    sidePileSize: z.int(),
    handicap: z.int(),
    winsNeeded: z.int(),
  }),
  defaults: DEFAULT_RULES,
  rulesProblem,
  players: { fewest: 2, most: 2 },
  forPlayers: () => ({}),
  cardName,
  boughtDecks: false,
  sought: 'deal: the two side piles and two centre cards must lie in a row, all in view',
};
