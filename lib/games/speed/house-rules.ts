import * as z from 'zod/mini';
import { isWhole, playable, winsProblem } from '../house-rules';

export const HAND_SIZE = 5;
export const MAX_SIDE_PILE = 15;
export const LAST_STALL_RULES = ['draw', 'reshuffle', 'fewer-cards'] as const;

export const RULES_SCHEMA = z.object({
  /** A card may go on one of its own rank. */
  equalRanks: z.boolean(),
  /** What a stall means once the side piles are used up. */
  lastStall: z.enum(LAST_STALL_RULES),
  sidePileSize: z.int(),
  /** Cards moved from seat 1's share to seat 0's: 5 deals 25 against 15, and -5 the reverse. */
  handicap: z.int(),
  winsNeeded: z.int(),
});

export type HouseRules = z.infer<typeof RULES_SCHEMA>;

export const DEFAULT_RULES: HouseRules = {
  equalRanks: false,
  lastStall: 'draw',
  sidePileSize: 5,
  handicap: 0,
  winsNeeded: 1,
};

const evenShare = (sidePileSize: number): number => 25 - sidePileSize;

/** The largest handicap that leaves both players a full hand. */
export const maxHandicap = (sidePileSize: number): number => evenShare(sidePileSize) - HAND_SIZE;

/** How many cards each seat has to play. */
export const cardsDealt = ({ sidePileSize, handicap }: HouseRules): number[] => [
  evenShare(sidePileSize) + handicap,
  evenShare(sidePileSize) - handicap,
];

/** The rules with as much of this handicap as they allow. */
export function handicapped(rules: HouseRules, cards: number): HouseRules {
  const most = maxHandicap(rules.sidePileSize);
  return { ...rules, handicap: Math.max(-most, Math.min(most, cards)) };
}

/** Why no game can be played by these rules, or null when one can. */
export function rulesProblem(rules: HouseRules): string | null {
  if (!isWhole(rules.sidePileSize, 0, MAX_SIDE_PILE)) {
    return `A side pile holds 0 to ${MAX_SIDE_PILE} cards, not ${rules.sidePileSize}.`;
  }
  const most = maxHandicap(rules.sidePileSize);
  if (!isWhole(rules.handicap, -most, most)) {
    return `With these side piles a handicap moves up to ${most} cards, not ${rules.handicap}.`;
  }
  if (!LAST_STALL_RULES.includes(rules.lastStall)) {
    return `The last stall ends in one of ${LAST_STALL_RULES.join(', ')}, not ${rules.lastStall}.`;
  }
  return winsProblem(rules);
}

/** The default rules with these changes. Throws when no game can be played by them. */
export const houseRules = (changes: Partial<HouseRules> = {}): HouseRules =>
  playable({ ...DEFAULT_RULES, ...changes }, rulesProblem);
