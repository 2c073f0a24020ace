import {
  HEXAL_HAND,
  STACK_SIZE,
  cardsToDraw,
  type HexalRules,
} from '../../games/hexal/house-rules';
import type { CardCall } from '../../log/calls';
import { valueAt } from '../curve';
import { HAND } from './tuning';

/** One way that the whole table may stand. The lists are by seat. */
export interface Holdings {
  hands: readonly number[];
  stacks: readonly number[];
  /** The first hand to have emptied on this target, and the card that did it. */
  emptied: { seat: number; on: CardCall<unknown> | null } | null;
}

/** What may follow from one way, and how likely that makes what was seen. */
export interface Sequel {
  holdings: Holdings;
  chance: number;
  /** Who laid the card, if one was laid. */
  seat?: number;
}

/** That a card shares none of the target's three values. */
const NO_MATCH = (5 / 6) ** 3;
const MOST_MISCOUNTED = 2;

export const asDealt = ({ players }: HexalRules): Holdings => ({
  hands: Array<number>(players).fill(HEXAL_HAND),
  stacks: Array<number>(players).fill(STACK_SIZE - HEXAL_HAND),
  emptied: null,
});

export const isOut = ({ emptied, stacks }: Holdings): boolean =>
  emptied !== null && stacks[emptied.seat] === 0;

export const stallChance = ({ hands }: Holdings): number =>
  NO_MATCH ** hands.reduce((sum, hand) => sum + hand);

/** The count had a card too many against the empty hand, which holds one yet. */
const notEmptied = ({ hands, stacks, emptied }: Holdings): Holdings => ({
  hands: emptied ? hands.map((hand) => Math.max(1, hand)) : hands,
  stacks,
  emptied: null,
});

function refilled({ hands, stacks }: Holdings, rules: HexalRules): Holdings {
  const draws = hands.map((hand, seat) => cardsToDraw(hand, stacks[seat], rules));
  return {
    hands: hands.map((hand, seat) => hand + draws[seat]),
    stacks: stacks.map((stack, seat) => stack - draws[seat]),
    emptied: null,
  };
}

/** A card is each seat's with these chances, and otherwise none at all. `on` is null if it can't be a last card. */
export function afterCard(
  holdings: Holdings,
  seats: readonly number[],
  on: CardCall<unknown> | null,
): Sequel[] {
  const { hands, stacks, emptied } = holdings;
  const laid = seats.flatMap((chance, seat) => {
    if (hands[seat] === 0) return [];
    const empties = hands[seat] === 1 && on ? { seat, on } : null;
    const left = hands.with(seat, hands[seat] - 1);
    return { holdings: { hands: left, stacks, emptied: emptied ?? empties }, chance, seat };
  });
  return [...laid, { holdings, chance: 1 - seats.reduce((sum, chance) => sum + chance) }];
}

/** Play that goes on speaks against a hand that emptied before it. */
export function afterPlayAt(holdings: Holdings, t: number, rules: HexalRules): Sequel[] {
  if (!holdings.emptied) return [{ holdings, chance: 1 }];
  const sinceMs = t - (holdings.emptied.on?.touchedAt ?? t);
  const unseenTarget = isOut(holdings) ? 0 : valueAt(HAND.unseenTarget, sinceMs);
  return [
    { holdings, chance: valueAt(HAND.playsOn, sinceMs) },
    { holdings: notEmptied(holdings), chance: HAND.overcounted },
    { holdings: refilled(holdings, rules), chance: unseenTarget },
  ];
}

/** This seat's hand is empty, whatever the count said. */
export function asEmptied(
  { hands, stacks, emptied }: Holdings,
  seat: number,
  last: CardCall<unknown> | null,
): Sequel {
  const on = emptied?.seat === seat ? emptied.on : last;
  return {
    holdings: { hands: hands.with(seat, 0), stacks, emptied: { seat, on } },
    chance: HAND.miscounted ** hands[seat],
  };
}

export const isLast = (
  { on }: { on: CardCall<unknown> | null },
  last: CardCall<unknown> | null,
): boolean => !last || !on || on.touchedAt >= last.touchedAt;

/**
 * Play has stopped: for an empty hand, counted or not, or with everyone holding cards. `leftLying`
 * is the chance that cards which came too late are still on the pile.
 */
export function afterLull(
  holdings: Holdings,
  whilePlayable: number,
  last: CardCall<unknown> | null,
  leftLying = 1,
): Sequel[] {
  if (holdings.emptied)
    return [{ holdings, chance: isLast(holdings.emptied, last) ? 1 : leftLying }];
  const stalled = stallChance(holdings);
  const miscounts = holdings.hands.flatMap((hand, seat) => {
    if (hand === 0 || hand > MOST_MISCOUNTED) return [];
    const sequel = asEmptied(holdings, seat, last);
    const laidLast = Math.max(HAND.lastUnseen, last?.evidence.seats[seat] ?? 1);
    return { ...sequel, chance: sequel.chance * laidLast };
  });
  return [{ holdings, chance: stalled + (1 - stalled) * whilePlayable }, ...miscounts];
}

export function afterTarget(holdings: Holdings, rules: HexalRules): Sequel[] {
  // Nobody who was out would have let the round go on.
  if (isOut(holdings)) return [{ holdings: notEmptied(holdings), chance: HAND.overcounted }];
  // A hand can also be emptied by an illegal card that was left to lie.
  const paused = holdings.hands.includes(0);
  return [{ holdings: paused ? refilled(holdings, rules) : holdings, chance: 1 }];
}
