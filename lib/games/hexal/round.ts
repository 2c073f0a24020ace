import { seededRandom, shuffled } from '../random';
import type { Outcome } from '../speed/outcome';
import { HEXAL_DECK, type HexalCard } from './cards';
import { HEXAL_HAND, STACK_SIZE, cardsToDraw, hexalRules, type HexalRules } from './house-rules';
import { playableCards } from './legality';

export interface LaidHexalCard {
  card: HexalCard;
  /** Null for a turned target. */
  seat: number | null;
  /** It was laid after a hand had emptied, and has to go back. */
  late: boolean;
}

/** A round with every card known. In each stack the last card is the top one. */
export interface Round {
  rules: HexalRules;
  /** Seeds the next shuffle of the set-aside cards. */
  seed: number;
  hands: HexalCard[][];
  stacks: HexalCard[][];
  targetDeck: HexalCard[];
  /** Empty until a target is turned. */
  pile: LaidHexalCard[];
  aside: HexalCard[];
  /** From the call of "Hexal" by `seat` until the next target. */
  pause: { seat: number; refilled: number[] } | null;
  outcome: Outcome | null;
}

export function dealRound(seed: number, rules: HexalRules = hexalRules()): Round {
  const seats = Array.from({ length: hexalRules(rules).players });
  const deck = shuffled(HEXAL_DECK, seededRandom(seed));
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

export const targetOf = (round: Round): HexalCard | null => round.pile.at(-1)?.card ?? null;

/** Hand and stack together, by seat. */
export const cardsHeld = ({ hands, stacks }: Round): number[] =>
  hands.map((hand, seat) => hand.length + stacks[seat].length);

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
