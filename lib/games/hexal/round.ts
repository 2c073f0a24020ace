import type { Card } from '../../decks/deck';
import { HEXAL_CARDS } from '../../decks/hexal/cards';
import type { PileCard, Position } from '../engine';
import { seededRandom, shuffled } from '../random';
import { cardsToDraw, HEXAL_HAND, hexalRules, STACK_SIZE, type HexalRules } from './house-rules';
import { playableCards } from './legality';

export interface Round extends Position<HexalRules> {
  stacks: Card[][];
  targetDeck: Card[];
  /** Empty until a target is turned. A `late` card came after a hand had emptied, and goes back. */
  pile: (PileCard & { late: boolean })[];
  aside: Card[];
  /** From the call of "Hexal" by `seat` until the next target. */
  pause: { seat: number; refilled: number[] } | null;
}

export function dealRound(seed: number, rules: HexalRules = hexalRules()): Round {
  const seats = Array.from({ length: hexalRules(rules).players });
  const deck = shuffled(HEXAL_CARDS, seededRandom(seed));
  return {
    rules,
    seed,
    hands: seats.map(() => deck.splice(0, HEXAL_HAND)),
    stacks: seats.map(() => deck.splice(0, STACK_SIZE - HEXAL_HAND)),
    targetDeck: deck,
    pile: [],
    aside: [],
    pause: null,
    outcome: null,
  };
}

export const targetOf = (round: Round): Card | null => round.pile.at(-1)?.card ?? null;

/** How many cards each seat has still to draw. Nobody draws outside a pause. */
export const drawsOwed = ({ hands, stacks, pause, rules }: Round): number[] =>
  hands.map((hand, seat) =>
    pause && !pause.refilled.includes(seat)
      ? cardsToDraw(hand.length, stacks[seat].length, rules)
      : 0,
  );

/** Everyone holds cards, and nobody can play. */
export const isRoundStalled = (round: Round): boolean =>
  round.pile.length > 0 &&
  !round.pause &&
  round.hands.every((hand) => hand.length > 0 && !playableCards(hand, targetOf(round)).length);
