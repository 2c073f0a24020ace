import type { Card } from '../../decks/deck';
import { seededRandom, shuffled } from '../random';
import { matches } from './legality';
import { drawsOwed, isRoundStalled, targetOf, type Round } from './round';

export type HexalAction =
  /** As on a real table, an illegal or late card does land. Ask `judgeMatch` to turn it away. */
  | { type: 'play'; seat: number; card: Card }
  /** Returns the pile's top card to whoever played it. */
  | { type: 'take-back' }
  /** Draws all that the seat is owed in this pause. */
  | { type: 'refill'; seat: number }
  /** In a pause or on a stall. As with Speed's flip, the stall is the players' word. */
  | { type: 'move-aside' }
  /** Turns a new target, shuffling the set-aside cards first when the target deck has run out. */
  | { type: 'turn' };

export const HEXAL_REFUSALS = {
  'round-over': 'The round is over.',
  'no-target': 'No target has been turned.',
  'not-in-hand': 'That card is not in the hand.',
  'not-a-play': 'A turned target belongs to nobody.',
  'not-paused': 'Nobody refills during play.',
  refilling: 'The players have begun to refill.',
  'nothing-to-draw': 'There is nothing to draw.',
  'must-go-back': 'The top card has to go back first.',
  'pile-in-the-way': 'The pile has to be moved aside first.',
  'not-ready': 'Somebody has still to refill.',
} as const;
export type HexalRefusal = keyof typeof HEXAL_REFUSALS;

const hasEmptyHand = ({ hands }: Round): boolean => hands.some((hand) => hand.length === 0);

/** The top card is late, or is an illegal card that emptied a hand and so can't be played over. */
export const mustGoBackFirst = (round: Round): boolean =>
  !!round.pile.at(-1)?.late || (!round.pause && !round.outcome && hasEmptyHand(round));

/** Why the action is impossible, or null when it can be done. */
export function hexalRefusalOf(round: Round, action: HexalAction): HexalRefusal | null {
  if (round.outcome) return 'round-over';
  const top = round.pile.at(-1);
  if (action.type === 'turn') {
    if (top) return 'pile-in-the-way';
    return drawsOwed(round).some((cards) => cards > 0) ? 'not-ready' : null;
  }
  if (action.type === 'refill') {
    if (!round.pause) return 'not-paused';
    if (mustGoBackFirst(round)) return 'must-go-back';
    return drawsOwed(round)[action.seat] ? null : 'nothing-to-draw';
  }
  if (!top) return 'no-target';
  if (action.type === 'move-aside') return mustGoBackFirst(round) ? 'must-go-back' : null;
  if (round.pause?.refilled.length) return 'refilling';
  if (action.type === 'take-back') return top.seat === null ? 'not-a-play' : null;
  return round.hands[action.seat]?.includes(action.card) ? null : 'not-in-hand';
}

/** The round after the action. Throws when `hexalRefusalOf` gives a reason. */
export function actOnRound(round: Round, action: HexalAction): Round {
  const refusal = hexalRefusalOf(round, action);
  if (refusal) throw new Error(HEXAL_REFUSALS[refusal]);
  switch (action.type) {
    case 'play':
      return play(round, action.seat, action.card);
    case 'take-back':
      return takeBack(round);
    case 'refill':
      return refill(round, action.seat);
    case 'move-aside':
      return { ...round, pile: [], aside: [...round.aside, ...round.pile.map(({ card }) => card)] };
    case 'turn':
      return turn(round.targetDeck.length > 0 ? round : reshuffled(round));
  }
}

function play(round: Round, seat: number, card: Card): Round {
  const late = hasEmptyHand(round);
  const hand = round.hands[seat].filter((held) => held !== card);
  const next = {
    ...round,
    hands: round.hands.with(seat, hand),
    pile: [...round.pile, { card, seat, late }],
  };
  if (late || hand.length > 0 || !matches(card, targetOf(round))) return next;
  return round.stacks[seat].length > 0
    ? { ...next, pause: { seat, refilled: [] } }
    : { ...next, outcome: { type: 'win', seat, reason: 'out' } };
}

function takeBack(round: Round): Round {
  const top = round.pile.at(-1);
  if (!top || top.seat === null) return round;
  return {
    ...round,
    hands: round.hands.with(top.seat, [...round.hands[top.seat], top.card]),
    pile: round.pile.slice(0, -1),
    pause: top.late ? round.pause : null,
  };
}

function refill(round: Round, seat: number): Round {
  const count = drawsOwed(round)[seat];
  const stack = round.stacks[seat];
  return {
    ...round,
    hands: round.hands.with(seat, [...round.hands[seat], ...stack.slice(-count)]),
    stacks: round.stacks.with(seat, stack.slice(0, -count)),
    pause: round.pause && { ...round.pause, refilled: [...round.pause.refilled, seat] },
  };
}

function reshuffled(round: Round): Round {
  const seed = round.seed + 1;
  return { ...round, seed, targetDeck: shuffled(round.aside, seededRandom(seed)), aside: [] };
}

function turn(round: Round): Round {
  const pile = round.targetDeck.slice(-1).map((card) => ({ card, seat: null, late: false }));
  return { ...round, targetDeck: round.targetDeck.slice(0, -1), pile, pause: null };
}

/** What the table has to do before anyone can play on. Null while play is open. */
export function choreOf(round: Round): HexalAction | null {
  if (round.outcome) return null;
  if (mustGoBackFirst(round)) return { type: 'take-back' };
  const seat = drawsOwed(round).findIndex((cards) => cards > 0);
  if (seat >= 0) return { type: 'refill', seat };
  if (round.pile.length === 0) return { type: 'turn' };
  return round.pause || isRoundStalled(round) ? { type: 'move-aside' } : null;
}
