import type * as z from 'zod/mini';
import { isHexal, type AnyCard, type AnyRules, type GameId } from './any-game';
import type { Card } from './cards';
import { HEXAL } from './hexal/kind';
import { HEXAL_LAYOUTS } from './hexal/layout';
import { hexalOdds } from './hexal/odds';
import type { Layouts } from './layout';
import type { Odds, Tally } from './odds';
import { SPEED } from './speed/kind';
import { SPEED_LAYOUTS } from './speed/layout';
import { speedOdds } from './speed/odds';
import { lastStallOutcome, type Outcome } from './speed/outcome';
import { isProvedStall } from './speed/stalls';

/** What is true of a game whatever its house rules. */
export interface GameKind {
  id: GameId;
  /** The types of the rules' keys. `rulesProblem` says whether a game can be played by them. */
  rulesSchema: z.ZodMiniObject<Record<string, z.ZodMiniType>>;
  defaults: Partial<AnyRules>;
  rulesProblem(rules: AnyRules): string | null;
  players: { fewest: number; most: number };
  /** The rules that seat so many. */
  forPlayers(players: number): Partial<AnyRules>;
  cardName(card: AnyCard): string;
  /** Whether its reader must be taught a deck that was bought. */
  boughtDecks: boolean;
  /** What the camera must see for a game to begin, in words that follow "shows no". */
  sought: string;
}

export const KINDS: Record<GameId, GameKind> = { speed: SPEED, hexal: HEXAL };

/** A game under its house rules, as the camera's referee needs it. */
export interface Game extends GameKind {
  seats: number;
  layouts: Layouts;
  odds: Odds;
  /** What follows when nobody can play: something for the players to do, or the end. */
  afterStall(tally: Tally): 'flip' | 'reshuffle' | 'new-target' | Outcome;
  /** Whether the cards in the piles show that nobody can play. */
  provesStall(tops: readonly (string | null)[], seen: readonly string[]): boolean;
}

export function gameFor(rules: AnyRules): Game {
  if (isHexal(rules)) {
    const odds = hexalOdds(rules);
    return {
      ...KINDS.hexal,
      seats: rules.players,
      layouts: HEXAL_LAYOUTS,
      odds,
      afterStall: () => 'new-target',
      provesStall: () => false,
    };
  }
  return {
    ...KINDS.speed,
    seats: 2,
    layouts: SPEED_LAYOUTS,
    odds: speedOdds(rules),
    afterStall: ({ sides, hands }) =>
      sides.some((cards) => cards > 0) ? 'flip' : (lastStallOutcome(hands, rules) ?? 'reshuffle'),
    provesStall: (tops, seen) => isProvedStall(tops as Card[], seen as Card[], rules),
  };
}
