import {
  HEXAL_HAND,
  STACK_SIZE,
  cardsToDraw,
  type HexalRules,
} from '../../games/hexal/house-rules';
import { mustGoBack, type CardCall } from '../calls';
import { valueAt } from '../curve';
import { COUNT } from '../tuning';
import { pauseOf, type Leg } from './round-sheet';
import { HAND } from './tuning';

/** One way that a seat may stand. A seat's weights sum to the likelihood of all that was seen. */
export interface Holding {
  hand: number;
  stack: number;
  /** The card that emptied the hand. */
  emptiedOn: CardCall<unknown> | null;
  weight: number;
}

/** A card that has landed and has no call yet. */
export interface Arriving {
  touchedAt: number;
  seats: readonly number[];
}

const NEGLIGIBLE = 1e-7;

export const weightOf = (holdings: readonly Holding[]): number =>
  holdings.reduce((sum, { weight }) => sum + weight, 0);

function joined(holdings: readonly Holding[]): Holding[] {
  const least = NEGLIGIBLE * weightOf(holdings);
  const byKey = new Map<number, Holding>();
  for (const holding of holdings) {
    const { hand, stack, emptiedOn, weight } = holding;
    if (weight <= least) continue;
    const key = ((emptiedOn?.id ?? -1) * STACK_SIZE + stack) * STACK_SIZE + hand;
    byKey.set(key, { hand, stack, emptiedOn, weight: weight + (byKey.get(key)?.weight ?? 0) });
  }
  return [...byKey.values()];
}

/** After a card that is this seat's with `chance`. `empties` is its call, if it may be the last. */
function afterCard(
  holdings: Holding[],
  chance: number,
  empties: CardCall<unknown> | null,
): Holding[] {
  return joined(
    holdings.flatMap((holding) => {
      const { hand, stack, weight } = holding;
      const another = { ...holding, weight: weight * (1 - chance) };
      if (hand === 0) return another;
      const emptiedOn = hand === 1 ? empties : null;
      return [another, { hand: hand - 1, stack, emptiedOn, weight: weight * chance }];
    }),
  );
}

/** Play that goes on speaks against a hand that emptied before it. */
const afterPlayAt = (holdings: Holding[], t: number): Holding[] =>
  holdings.map((holding) => {
    if (!holding.emptiedOn) return holding;
    const playsOn = valueAt(HAND.playsOn, t - holding.emptiedOn.touchedAt);
    return { ...holding, weight: holding.weight * playsOn };
  });

function unseenBeneath({ reason, evidence }: CardCall<unknown>): number[] {
  const { misfit, match, outOfSight, anyhow } = HAND.unseen;
  if (evidence.outOfSight) return [outOfSight, outOfSight];
  return [reason === 'unseen-card' ? misfit : evidence.unseen > 0 ? match : anyhow];
}

export function seatChance({ type, evidence }: CardCall<unknown>, seat: number): number {
  const real = (1 - evidence.flipChance) * (1 - COUNT.phantom[type === 'play' ? 'play' : 'other']);
  return real * Math.max(HAND.seatFloor, Math.min(1 - HAND.seatFloor, evidence.seats[seat] ?? 0));
}

/** `chanceOf` gives the chance that a card is this seat's. */
export function afterLeg(
  start: Holding[],
  leg: Leg<unknown>,
  players: number,
  chanceOf: (call: CardCall<unknown>) => number,
): Holding[] {
  let holdings = start;
  for (const { call } of leg.laid) {
    holdings = afterPlayAt(holdings, call.touchedAt);
    for (const chance of unseenBeneath(call))
      holdings = afterCard(holdings, chance / players, call);
    holdings = afterCard(holdings, chanceOf(call), mustGoBack(call) ? null : call);
  }
  return holdings;
}

export function afterArriving(
  holdings: Holding[],
  { touchedAt, seats }: Arriving,
  seat: number,
): Holding[] {
  const anothers = Math.max(HAND.seatFloor, 1 - (seats[seat] ?? 0));
  return afterPlayAt(holdings, touchedAt).map((holding) =>
    holding.hand > 0 ? holding : { ...holding, weight: holding.weight * anothers },
  );
}

/** Given that this seat's hand is empty, whatever the count said. */
export const asEmptied = (holdings: Holding[]): Holding[] =>
  holdings.map((holding) => ({
    ...holding,
    hand: 0,
    weight: holding.weight * HAND.miscounted ** holding.hand,
  }));

function afterTarget(holdings: Holding[], refillChance: number, rules: HexalRules): Holding[] {
  const total = weightOf(holdings);
  return joined(
    holdings.flatMap(({ hand, stack, weight }): Holding[] => {
      const drawn = cardsToDraw(hand, stack, rules);
      const share = weight / total;
      // Nobody who was out would have let the round go on.
      if (hand + stack === 0)
        return [{ hand: 1, stack, emptiedOn: null, weight: share * HAND.miscounted }];
      const refills = hand === 0 ? 1 : refillChance;
      return [
        { hand: hand + drawn, stack: stack - drawn, emptiedOn: null, weight: share * refills },
        { hand, stack, emptiedOn: null, weight: share * (1 - refills) },
      ];
    }),
  );
}

/**
 * How a seat may stand once these legs are over and the next target is turned. Each seat is
 * followed apart from the others, since eight together have too many ways to stand.
 */
export function afterLegs(
  legs: readonly Leg<unknown>[],
  seat: number,
  rules: HexalRules,
): Holding[] {
  let holdings: Holding[] = [
    { hand: HEXAL_HAND, stack: STACK_SIZE - HEXAL_HAND, emptiedOn: null, weight: 1 },
  ];
  for (const leg of legs) {
    const pause = pauseOf(leg);
    holdings = afterLeg(holdings, leg, rules.players, (call) => seatChance(call, seat));
    if (pause?.seat === seat && pause.basis !== 'unknown') holdings = asEmptied(holdings);
    const refill = !pause
      ? HAND.refill.unseen
      : pause.basis === 'unknown'
        ? HAND.refill.doubtful
        : 1;
    holdings = afterTarget(holdings, refill, rules);
  }
  return holdings;
}
