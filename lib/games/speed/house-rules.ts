import * as z from 'zod/mini';
import type { Card } from '../../decks/deck';
import { JOKER, STANDARD_CARDS } from '../../decks/standard/cards';
import type { Customs } from '../customs';
import { isWhole, playable, winsProblem } from '../house-rules';
import type { Rung } from '../rung';

export const HAND_SIZES = { fewest: 3, usual: 5, most: 7 };
export const MAX_SIDE_PILE = 15;
export const MAX_WAIT_SECONDS = 15;
export const LAST_STALL_RULES = ['draw', 'reshuffle', 'fewer-cards', 'turn-over'] as const;

/** Each is off when it is missing, as it is from every file of version 1. */
const LATER_RULES = {
  /** Two jokers are dealt, and are wild. */
  jokers: z.optional(z.boolean()),
  /** A run may go down in one trip. */
  runs: z.optional(z.boolean()),
  /** The winner must slap the piles after the last card. */
  slap: z.optional(z.boolean()),
  /** King and ace are not neighbours. */
  noWrap: z.optional(z.boolean()),
  handSize: z.optional(z.int()),
  /** The wait after a foul. */
  penaltySeconds: z.optional(z.int()),
  /** The players take turns, and one who lets this long go by has passed. */
  turnSeconds: z.optional(z.int()),
  /** Seat 0's wait between two cards. When negative, it is seat 1's. */
  waitSeconds: z.optional(z.int()),
};

export const RULES_SCHEMA = z.object({
  /** A card may go on one of its own rank. */
  equalRanks: z.boolean(),
  /** What a stall means once the side piles are used up. */
  lastStall: z.enum(LAST_STALL_RULES),
  sidePileSize: z.int(),
  /** Cards moved from seat 1's share to seat 0's: 5 deals 25 against 15, and -5 the reverse. */
  handicap: z.int(),
  winsNeeded: z.int(),
  ...LATER_RULES,
});

export type HouseRules = z.infer<typeof RULES_SCHEMA>;

export const DEFAULT_RULES: HouseRules = {
  equalRanks: false,
  lastStall: 'draw',
  sidePileSize: 5,
  handicap: 0,
  winsNeeded: 1,
};

export const handSize = (rules: HouseRules): number => rules.handSize ?? HAND_SIZES.usual;

export const areLater = (rules: HouseRules): boolean =>
  rules.lastStall === 'turn-over' ||
  handSize(rules) !== HAND_SIZES.usual ||
  Object.entries(rules).some(([key, value]) => key in LATER_RULES && key !== 'handSize' && value);

export const cardsInPlay = ({ jokers }: HouseRules): readonly Card[] =>
  jokers ? [...STANDARD_CARDS, JOKER, JOKER] : STANDARD_CARDS;

export function customs(rules: HouseRules): Customs {
  const { runs, slap = false, penaltySeconds = 0, turnSeconds = 0, waitSeconds = 0 } = rules;
  return {
    run: runs ? handSize(rules) : 1,
    slap,
    penaltyMs: 1000 * penaltySeconds,
    turnMs: 1000 * turnSeconds,
    waitMs: [waitSeconds, -waitSeconds].map((seconds) => 1000 * Math.max(0, seconds)),
  };
}

const evenShare = (rules: HouseRules): number =>
  cardsInPlay(rules).length / 2 - 1 - rules.sidePileSize;

/** The largest handicap that leaves both players a full hand. */
export const maxHandicap = (rules: HouseRules): number => evenShare(rules) - handSize(rules);

/** How many cards each seat has to play. */
export const cardsDealt = (rules: HouseRules): number[] => [
  evenShare(rules) + rules.handicap,
  evenShare(rules) - rules.handicap,
];

/** The rules with as much of this handicap as they allow. */
export function handicapped(rules: HouseRules, cards: number): HouseRules {
  const most = maxHandicap(rules);
  return { ...rules, handicap: Math.max(-most, Math.min(most, cards)) };
}

/** A wait of no seconds is left out, so that a level game's rules are those of version 1. */
export function onRung(rules: HouseRules, rung: Rung): HouseRules {
  const { turnSeconds, waitSeconds, ...others } = handicapped(rules, rung.handicap);
  const held = (seconds: number) =>
    Math.sign(seconds) * Math.min(MAX_WAIT_SECONDS, Math.abs(seconds));
  return {
    ...others,
    ...(rung.turnSeconds > 0 && { turnSeconds: held(rung.turnSeconds) }),
    ...(rung.waitSeconds !== 0 && { waitSeconds: held(rung.waitSeconds) }),
  };
}

function waitsProblem({ penaltySeconds, turnSeconds, waitSeconds }: HouseRules): string | null {
  const waits = { penalty: penaltySeconds, turn: turnSeconds, wait: Math.abs(waitSeconds ?? 0) };
  for (const [name, seconds = 0] of Object.entries(waits)) {
    if (!isWhole(seconds, 0, MAX_WAIT_SECONDS))
      return `A ${name} lasts 0 to ${MAX_WAIT_SECONDS} seconds, not ${seconds}.`;
  }
  return null;
}

/** Why no game can be played by these rules, or null when one can. */
export function rulesProblem(rules: HouseRules): string | null {
  if (!isWhole(rules.sidePileSize, 0, MAX_SIDE_PILE)) {
    return `A side pile holds 0 to ${MAX_SIDE_PILE} cards, not ${rules.sidePileSize}.`;
  }
  if (!isWhole(handSize(rules), HAND_SIZES.fewest, HAND_SIZES.most)) {
    return `A hand holds ${HAND_SIZES.fewest} to ${HAND_SIZES.most} cards, not ${rules.handSize}.`;
  }
  const most = maxHandicap(rules);
  if (!isWhole(rules.handicap, -most, most)) {
    return `With these side piles a handicap moves up to ${most} cards, not ${rules.handicap}.`;
  }
  if (!LAST_STALL_RULES.includes(rules.lastStall)) {
    return `The last stall ends in one of ${LAST_STALL_RULES.join(', ')}, not ${rules.lastStall}.`;
  }
  return waitsProblem(rules) ?? winsProblem(rules);
}

/** The default rules with these changes. Throws when no game can be played by them. */
export const houseRules = (changes: Partial<HouseRules> = {}): HouseRules =>
  playable({ ...DEFAULT_RULES, ...changes }, rulesProblem);
