import type { Card } from '../../decks/deck';
import type { PileCard, Position } from '../engine';
import { seededRandom, shuffled } from '../random';
import { cardsDealt, cardsInPlay, handSize, houseRules, type HouseRules } from './house-rules';
import { isStall } from './stalls';

export interface SpeedPosition extends Position<HouseRules> {
  drawPiles: Card[][];
  sidePiles: Card[][];
  /** The centre cards before they are turned; empty afterwards. */
  faceDown: Card[];
  piles: PileCard[][];
  /** The seats that are out, where the first to slap wins. */
  mustSlap: number[];
}

export function deal(seed: number, rules: HouseRules = houseRules()): SpeedPosition {
  const shares = cardsDealt(houseRules(rules));
  const deck = shuffled(cardsInPlay(rules), seededRandom(seed));
  const take = (count: number): Card[] => deck.splice(0, count);
  return {
    rules,
    seed,
    hands: shares.map(() => take(handSize(rules))),
    drawPiles: shares.map((share) => take(share - handSize(rules))),
    sidePiles: [take(rules.sidePileSize), take(rules.sidePileSize)],
    faceDown: take(2),
    piles: [[], []],
    mustSlap: [],
    outcome: null,
  };
}

export const topsOf = (game: SpeedPosition): (Card | null)[] =>
  game.piles.map((pile) => pile.at(-1)?.card ?? null);

export const cardsLeft = (game: SpeedPosition): number[] =>
  game.hands.map((hand, seat) => hand.length + (game.drawPiles[seat]?.length ?? 0));

export const flipsLeft = (game: SpeedPosition): number =>
  Math.max(...game.sidePiles.map((pile) => pile.length));

export const canRefill = (game: SpeedPosition, seat: number): boolean =>
  game.hands[seat]?.length < handSize(game.rules) && !!game.drawPiles[seat]?.length;

/** The seat has laid its last card, legally, and has only to slap. */
export const maySlap = (game: SpeedPosition, seat: number): boolean => game.mustSlap.includes(seat);

/** Nobody can play, and nobody has a card to draw or a slap to make first. */
export const isStalled = (game: SpeedPosition): boolean =>
  game.faceDown.length === 0 &&
  game.mustSlap.length === 0 &&
  !game.hands.some((_, seat) => canRefill(game, seat)) &&
  isStall(game.hands, topsOf(game), game.rules);
