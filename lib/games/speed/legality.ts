import type { Card } from '../../decks/deck';
import { JOKER, rankOf, RANKS } from '../../decks/standard/cards';
import type { Verdict } from '../verdict';
import type { HouseRules } from './house-rules';

const step = (card: Card, top: Card): number =>
  RANKS.indexOf(rankOf(card)) - RANKS.indexOf(rankOf(top));

/** The shorter way round the ring of ranks: 0 to 6. Neither card may be a joker. */
export function rankGap(card: Card, top: Card): number {
  const apart = Math.abs(step(card, top));
  return Math.min(apart, RANKS.length - apart);
}

export function judgePlay(card: Card, top: Card, rules: HouseRules): Verdict {
  // Nothing would go on a joker that was left in by mistake, so anything does.
  if (top === JOKER) return { legal: true, reason: 'on-joker', gap: 1 };
  if (card === JOKER)
    return { legal: !!rules.jokers, reason: rules.jokers ? 'wild' : 'no-jokers', gap: 1 };
  const gap = rules.noWrap ? Math.abs(step(card, top)) : rankGap(card, top);
  if (gap === RANKS.length - 1) return { legal: false, reason: 'no-wrap', gap };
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
