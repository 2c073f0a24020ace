import type { Card } from '../../decks/deck';
import { sharedAttributes, type Attribute } from '../../decks/hexal/cards';
import type { Verdict } from '../verdict';

/** The reason names the first of `shared`. Any two cards have a third that matches both. */
export function judgeMatch(card: Card, target: Card): Verdict & { shared: Attribute[] } {
  const shared = sharedAttributes(card, target);
  return shared.length > 0
    ? { legal: true, reason: `same-${shared[0]}`, shared, gap: 1 }
    : { legal: false, reason: 'no-match', shared, gap: 2 };
}

/** False when either card is unknown. */
export const matches = (card: Card | null | undefined, target: Card | null | undefined): boolean =>
  !!card && !!target && judgeMatch(card, target).legal;

export const playableCards = (hand: readonly Card[], target: Card | null): Card[] =>
  hand.filter((card) => matches(card, target));
