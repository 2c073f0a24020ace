import { DECK, type Card } from '../cards';
import { seededRandom, shuffled } from '../random';
import { HAND_SIZE, cardsDealt, houseRules, type HouseRules } from './house-rules';
import type { Outcome } from './outcome';
import { isStall } from './stalls';

export interface PileCard {
  card: Card;
  /** Null for a flip. */
  seat: number | null;
}

/** A game with every card known. In each stack the last card is the top one. */
export interface Game {
  rules: HouseRules;
  /** Seeds the next reshuffle. */
  seed: number;
  hands: Card[][];
  drawPiles: Card[][];
  sidePiles: Card[][];
  /** The centre cards before they are turned; empty afterwards. */
  faceDown: Card[];
  piles: PileCard[][];
  outcome: Outcome | null;
}

export function deal(seed: number, rules: HouseRules = houseRules()): Game {
  const shares = cardsDealt(houseRules(rules));
  const deck = shuffled(DECK, seededRandom(seed));
  const take = (count: number): Card[] => deck.splice(0, count);
  return {
    rules,
    seed,
    hands: shares.map(() => take(HAND_SIZE)),
    drawPiles: shares.map((share) => take(share - HAND_SIZE)),
    sidePiles: [take(rules.sidePileSize), take(rules.sidePileSize)],
    faceDown: take(2),
    piles: [[], []],
    outcome: null,
  };
}

export const topsOf = (game: Game): (Card | null)[] =>
  game.piles.map((pile) => pile.at(-1)?.card ?? null);

export const cardsLeft = (game: Game): number[] =>
  game.hands.map((hand, seat) => hand.length + (game.drawPiles[seat]?.length ?? 0));

export const flipsLeft = (game: Game): number =>
  Math.max(...game.sidePiles.map((pile) => pile.length));

export const canRefill = (game: Game, seat: number): boolean =>
  (game.hands[seat]?.length ?? HAND_SIZE) < HAND_SIZE && !!game.drawPiles[seat]?.length;

/** Nobody can play, and nobody has a card to draw first. */
export const isStalled = (game: Game): boolean =>
  game.faceDown.length === 0 &&
  !game.hands.some((_, seat) => canRefill(game, seat)) &&
  isStall(game.hands, topsOf(game), game.rules);
