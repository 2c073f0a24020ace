import {
  HEXAL_HAND,
  STACK_SIZE,
  cardsToDraw,
  type HexalRules,
} from '../../games/hexal/house-rules';
import { isCardCall, type CardCall, type PauseCall } from '../calls';
import type { Line } from '../lines';

/** What Hexal adds to a scoresheet. The lists are by seat. */
export interface RoundSheet {
  /** They are refilled when the next target is turned. */
  hands: number[];
  stacks: number[];
  /** From an emptied hand until the next target. */
  pause: PauseCall | null;
  /** What each seat draws in this pause, by the count as it stands. All 0 during play. */
  draws: number[];
}

/** The play on one target. */
export interface Leg<C> {
  cards: (Line<C> & { call: CardCall<C> })[];
  /** Those of them that stayed out of the hand. */
  laid: Leg<C>['cards'];
  pause: Line<C> | null;
}

export function legsOf<C>(lines: readonly Line<C>[]): Leg<C>[] {
  const legs: Leg<C>[] = [];
  for (const line of lines) {
    const { call, status, takenBack } = line;
    const leg = legs.at(-1);
    if (status !== 'stands') continue;
    if (call.type === 'flip') {
      if (!takenBack) legs.push({ cards: [], laid: [], pause: null });
    } else if (leg && isCardCall(call)) {
      leg.cards.push({ ...line, call });
      if (!takenBack) leg.laid.push({ ...line, call });
    } else if (leg && call.type === 'pause') leg.pause = line;
  }
  return legs;
}

/** The leg's pause, unless the card that emptied the hand was taken back. */
export function pauseOf<C>({ laid, pause }: Leg<C>): PauseCall | null {
  if (pause?.call.type !== 'pause') return null;
  const { of } = pause.call;
  return of === null || laid.some(({ call }) => call.id === of) ? pause.call : null;
}

const laidBy = <C>(leg: Leg<C> | undefined, seat: number, reason?: string): number =>
  leg?.laid.filter(({ call }) => call.seat === seat && (!reason || call.reason === reason))
    .length ?? 0;

/** Counts the hands and stacks, and fills in the draws of a pause that the players called. */
export function roundOf<C>(
  rules: HexalRules,
  lines: readonly Line<C>[],
  pause: PauseCall | null,
): RoundSheet {
  let hands = Array<number>(rules.players).fill(HEXAL_HAND);
  let stacks = hands.map((hand) => STACK_SIZE - hand);
  let draws = hands.map(() => 0);
  legsOf(lines).forEach((leg, i, legs) => {
    const called = pauseOf(leg);
    const next = legs.at(i + 1);
    // A late card is on its way back to its hand, unless it was swept aside with the pile.
    const late = hands.map((_, seat) => (next ? 0 : laidBy(leg, seat, 'too-late')));
    hands = hands.map((hand, seat) =>
      seat === called?.seat ? 0 : Math.max(0, hand - laidBy(leg, seat)),
    );
    draws = hands.map((hand, seat) => cardsToDraw(hand + late[seat], stacks[seat], rules));
    if (leg.pause && called?.reason === 'called') leg.pause.call = { ...called, draws };
    // One card too many may be a neighbour's. Two show a refill that went unnoticed.
    const overdrawn = hands.some((hand, seat) => laidBy(next, seat) > hand + 1);
    if (!next || !(called || overdrawn || hands.includes(0))) return;
    hands = hands.map((hand, seat) => hand + draws[seat]);
    stacks = stacks.map((stack, seat) => stack - draws[seat]);
  });
  return { hands, stacks, pause, draws: pause ? draws : hands.map(() => 0) };
}
