import type { CardCall } from '../../log/calls';
import { valueAt } from '../curve';
import { COUNT } from '../tuning';
import { PACE } from './tuning';

/** How long each play took to follow the card before it. */
export const gapsIn = (cards: readonly CardCall<unknown>[]): number[] =>
  cards.flatMap(({ type, touchedAt }, i) =>
    i > 0 && type === 'play' ? touchedAt - cards[i - 1].touchedAt : [],
  );

/**
 * The chance of this much quiet while somebody could play, at a table with these gaps so far. Two
 * seconds of it mean much among quick players, and nothing among children.
 */
export function quietChance(gaps: readonly number[], quietMs: number): number {
  const asLong = gaps.filter((gap) => gap >= PACE.nearly * quietMs).length;
  const usual = valueAt(COUNT.thinking, quietMs);
  return (asLong + PACE.usualGaps * usual) / (gaps.length + PACE.usualGaps);
}
