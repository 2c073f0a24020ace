import type { Card } from '../../decks/deck';
import { rankOf, RANKS } from '../../decks/standard/cards';
import type { Verdict } from '../verdict';
import type { HouseRules } from './house-rules';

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
