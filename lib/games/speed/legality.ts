import { RANKS, rankOf, type Card } from '../cards';
import type { HouseRules } from './house-rules';

/** A card that lost a race by this much or less is beaten, which is no foul. */
export const RACE_MS = 700;

export const LEGAL_REASONS = ['one-up', 'one-down', 'wraps', 'equal-allowed'] as const;
export const ILLEGAL_REASONS = ['same-rank', 'not-adjacent'] as const;

export type Verdict =
  | { legal: true; reason: (typeof LEGAL_REASONS)[number]; gap: number }
  | { legal: false; reason: (typeof ILLEGAL_REASONS)[number]; gap: number };

const step = (card: Card, top: Card): number =>
  RANKS.indexOf(rankOf(card)) - RANKS.indexOf(rankOf(top));

/** The shorter way round the ring of ranks: 0 to 6. */
export function rankGap(card: Card, top: Card): number {
  const apart = Math.abs(step(card, top));
  return Math.min(apart, RANKS.length - apart);
}

export function judgePlay(card: Card, top: Card, rules: HouseRules): Verdict {
  const gap = rankGap(card, top);
  if (gap > 1) return { legal: false, reason: 'not-adjacent', gap };
  if (gap === 0) {
    return rules.equalRanks
      ? { legal: true, reason: 'equal-allowed', gap }
      : { legal: false, reason: 'same-rank', gap };
  }
  const rise = step(card, top);
  return { legal: true, reason: rise === 1 ? 'one-up' : rise === -1 ? 'one-down' : 'wraps', gap };
}

/** False when either card is unknown. */
export const fits = (
  card: Card | null | undefined,
  top: Card | null | undefined,
  rules: HouseRules,
): boolean => !!card && !!top && judgePlay(card, top, rules).legal;

export type RaceRuling = 'stands' | 'beaten' | 'foul';

export interface Race<C = Card> {
  upper: C;
  lower: C;
  formerTop: C;
  /** From the lower card's touch to the upper's. */
  marginMs: number;
  sameSeat: boolean;
}

/** What becomes of the upper of two cards sent to one pile. The lower was first. */
export function settleRace<C>(race: Race<C>, legal: (card: C, top: C) => boolean): RaceRuling {
  if (legal(race.upper, race.lower)) return 'stands';
  const raced = !race.sameSeat && race.marginMs <= RACE_MS;
  return raced && legal(race.upper, race.formerTop) ? 'beaten' : 'foul';
}

export const judgeRace = (race: Race, rules: HouseRules): RaceRuling =>
  settleRace(race, (card, top) => fits(card, top, rules));
