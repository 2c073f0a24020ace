import * as z from 'zod/mini';
import { hexalCardName } from './card-names';
import { DEFAULT_HEXAL_RULES, hexalRulesProblem, MAX_PLAYERS, MIN_PLAYERS } from './house-rules';

// A guess at the number of players would credit cards to the wrong ones.
const { players, ...defaults } = DEFAULT_HEXAL_RULES;

export const HEXAL = {
  id: 'hexal' as const,
  rulesSchema: z.object({ players: z.int(), sixAtMost: z.boolean(), winsNeeded: z.int() }),
  defaults,
  rulesProblem: hexalRulesProblem,
  players: { fewest: MIN_PLAYERS, most: MAX_PLAYERS },
  forPlayers: (players: number) => ({ players }),
  cardName: hexalCardName,
  boughtDecks: true,
  sought: 'target: a Hexal card must be turned up near the middle of the picture',
};
