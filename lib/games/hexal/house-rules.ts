export const STACK_SIZE = 24;
export const HEXAL_HAND = 6;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;

export interface HexalRules {
  players: number;
  /** A short stack is not taken whole when that would overfill the hand. */
  sixAtMost: boolean;
  /** The match goes to the first to win this many rounds. */
  winsNeeded: number;
}

export const DEFAULT_HEXAL_RULES: HexalRules = { players: 4, sixAtMost: false, winsNeeded: 1 };

/** Why no round can be played by these rules, or null when one can. */
export function hexalRulesProblem({ players, winsNeeded }: HexalRules): string | null {
  if (!Number.isInteger(players) || players < MIN_PLAYERS || players > MAX_PLAYERS) {
    return `Hexal Speed is for ${MIN_PLAYERS} to ${MAX_PLAYERS} players, not ${players}.`;
  }
  return Number.isInteger(winsNeeded) && winsNeeded >= 1
    ? null
    : `A match needs a whole number of wins, at least one, not ${winsNeeded}.`;
}

/** The default rules with these changes. Throws when no round can be played by them. */
export function hexalRules(changes: Partial<HexalRules> = {}): HexalRules {
  const rules = { ...DEFAULT_HEXAL_RULES, ...changes };
  const problem = hexalRulesProblem(rules);
  if (problem) throw new RangeError(problem);
  return rules;
}

/** How many cards a player with this hand and stack draws in a pause. */
export function cardsToDraw(hand: number, stack: number, { sixAtMost }: HexalRules): number {
  if (stack < HEXAL_HAND && !sixAtMost) return stack;
  return Math.min(stack, Math.max(0, HEXAL_HAND - hand));
}
