import { isCardCall, type CardCall, type PauseCall } from '../../log/calls';
import type { Line } from '../../log/lines';
import type { Scoresheet } from '../../log/scoresheet';
import { cardsToDraw, HEXAL_HAND, STACK_SIZE, type HexalRules } from './house-rules';

/** The play on one target. */
export interface Leg {
  cards: (Line & { call: CardCall })[];
  /** Those of them that stayed out of the hand. */
  laid: Leg['cards'];
  pause: Line | null;
}

function legsOf(lines: readonly Line[]): Leg[] {
  const legs: Leg[] = [];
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
function pauseOf({ laid, pause }: Leg): PauseCall | null {
  if (pause?.call.type !== 'pause') return null;
  const { of } = pause.call;
  return of === null || laid.some(({ call }) => call.id === of) ? pause.call : null;
}

const laidBy = (leg: Leg | undefined, seat: number, reason?: string): number =>
  leg?.laid.filter(({ call }) => call.seat === seat && (!reason || call.reason === reason))
    .length ?? 0;

/** Counts the hands and stacks, and fills in the draws of a pause that the players called. */
export function countHands({ lines, pause }: Scoresheet, rules: HexalRules) {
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
  const cardsLeft = hands.map((hand, seat) => hand + stacks[seat]);
  return { cardsLeft, hands, stacks, draws: pause ? draws : hands.map(() => 0) };
}

/** The latest card on this target that no arm accounts for. */
export function uncredited({ lines }: Scoresheet): CardCall | undefined {
  const laid = legsOf(lines).at(-1)?.laid;
  return laid?.findLast(({ call }) => call.seat === null)?.call;
}
