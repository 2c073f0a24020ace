import { isHexal, type AnyRules } from './any-game';
import type { Card } from './cards';
import { HEXAL_LAYOUTS } from './hexal/layout';
import { hexalOdds } from './hexal/odds';
import type { Layouts } from './layout';
import type { Odds, Tally } from './odds';
import { SPEED_LAYOUTS } from './speed/layout';
import { speedOdds } from './speed/odds';
import { lastStallOutcome, type Outcome } from './speed/outcome';
import { isProvedStall } from './speed/stalls';

/** A game under its house rules, as the camera's referee needs it. */
export interface Game {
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
      layouts: HEXAL_LAYOUTS,
      odds,
      afterStall: () => 'new-target',
      provesStall: () => false,
    };
  }
  return {
    layouts: SPEED_LAYOUTS,
    odds: speedOdds(rules),
    afterStall: ({ sides, hands }) =>
      sides.some((cards) => cards > 0) ? 'flip' : (lastStallOutcome(hands, rules) ?? 'reshuffle'),
    provesStall: (tops, seen) => isProvedStall(tops as Card[], seen as Card[], rules),
  };
}
