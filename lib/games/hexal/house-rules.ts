import * as z from 'zod/mini';
import { isWhole, playable, winsProblem } from '../house-rules';

export const STACK_SIZE = 24;
export const HEXAL_HAND = 6;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;

export const HEXAL_SCHEMA = z.object({
  players: z.int(),
  /** A short stack is not taken whole when that would overfill the hand. */
  sixAtMost: z.boolean(),
  winsNeeded: z.int(),
});

export type HexalRules = z.infer<typeof HEXAL_SCHEMA>;

export const DEFAULT_HEXAL_RULES: HexalRules = { players: 4, sixAtMost: false, winsNeeded: 1 };

/** Why no round can be played by these rules, or null when one can. */
export const hexalRulesProblem = (rules: HexalRules): string | null =>
  isWhole(rules.players, MIN_PLAYERS, MAX_PLAYERS)
    ? winsProblem(rules)
    : `Hexal Speed is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${rules.players}.`;

/** The default rules with these changes. Throws when no round can be played by them. */
export const hexalRules = (changes: Partial<HexalRules> = {}): HexalRules =>
  playable({ ...DEFAULT_HEXAL_RULES, ...changes }, hexalRulesProblem);

/** How many cards a player with this hand and stack draws in a pause. */
export function cardsToDraw(hand: number, stack: number, { sixAtMost }: HexalRules): number {
  if (stack < HEXAL_HAND && !sixAtMost) return stack;
  return Math.min(stack, Math.max(0, HEXAL_HAND - hand));
}
