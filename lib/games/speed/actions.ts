import type { Card } from '../../decks/deck';
import { seededRandom, shuffled } from '../random';
import { handSize } from './house-rules';
import { fits } from './legality';
import { canRefill, cardsLeft, flipsLeft, isStalled, maySlap, topsOf } from './position';
import type { SpeedPosition } from './position';
import { isStall, lastStallOutcome, without } from './stalls';

export type SpeedAction =
  /** As on a real table, an illegal card does land. Ask `judgePlay` first to turn it away. */
  | { type: 'play'; seat: number; card: Card; pile: number }
  /** Takes one card from the seat's draw pile. */
  | { type: 'refill'; seat: number }
  /** Returns the pile's top card to whoever played it. */
  | { type: 'take-back'; pile: number }
  /** Turns the centre cards, or else a card from each side pile. It needs no stall. */
  | { type: 'flip' }
  /** Wins, where the rules ask for a slap after the last card. */
  | { type: 'slap'; seat: number }
  /** A stall with the side piles used up: ends the game, or makes new ones of the centre piles. */
  | { type: 'last-stall' };

export const REFUSALS = {
  'game-over': 'The game is over.',
  'not-started': 'The centre cards are still face down.',
  'no-such-pile': 'There is no such pile.',
  'not-in-hand': 'That card is not in the hand.',
  'hand-full': 'The hand is full.',
  'nothing-to-draw': 'The draw pile is used up.',
  'not-a-play': 'A flipped card belongs to nobody.',
  'no-flips-left': 'The side piles are used up.',
  'flips-left': 'There are side cards left to flip.',
  'not-out': 'A slap comes after the last card.',
  'not-stalled': 'Somebody can still play or draw.',
} as const;
export type Refusal = keyof typeof REFUSALS;

/** Why the action is impossible, or null when it can be done. */
export function refusalOf(game: SpeedPosition, action: SpeedAction): Refusal | null {
  if (game.outcome) return 'game-over';
  const started = game.faceDown.length === 0;
  if (action.type === 'flip') return started && flipsLeft(game) === 0 ? 'no-flips-left' : null;
  if (action.type === 'refill') {
    if (canRefill(game, action.seat)) return null;
    return game.drawPiles[action.seat]?.length ? 'hand-full' : 'nothing-to-draw';
  }
  if (!started) return 'not-started';
  if (action.type === 'slap') return maySlap(game, action.seat) ? null : 'not-out';
  if (action.type === 'last-stall') {
    if (flipsLeft(game) > 0) return 'flips-left';
    return isStalled(game) ? null : 'not-stalled';
  }
  const top = game.piles[action.pile]?.at(-1);
  if (!top) return 'no-such-pile';
  if (action.type === 'take-back') return top.seat === null ? 'not-a-play' : null;
  return game.hands[action.seat]?.includes(action.card) ? null : 'not-in-hand';
}

/** The game after the action. Throws when `refusalOf` gives a reason. */
export function act(game: SpeedPosition, action: SpeedAction): SpeedPosition {
  const refusal = refusalOf(game, action);
  if (refusal) throw new Error(REFUSALS[refusal]);
  switch (action.type) {
    case 'play':
      return play(game, action.seat, action.card, action.pile);
    case 'refill':
      return refill(game, action.seat);
    case 'take-back':
      return takeBack(game, action.pile);
    case 'flip':
      return flip(game);
    case 'slap':
      return { ...game, outcome: { type: 'win', seat: action.seat, reason: 'out' } };
    case 'last-stall':
      return lastStall(game);
  }
}

function play(game: SpeedPosition, seat: number, card: Card, pile: number): SpeedPosition {
  const out = cardsLeft(game)[seat] === 1 && fits(card, topsOf(game)[pile], game.rules);
  const hand = without(game.hands[seat], [card]);
  return {
    ...game,
    hands: game.hands.with(seat, hand),
    piles: game.piles.with(pile, [...game.piles[pile], { card, seat }]),
    mustSlap: out && game.rules.slap ? [...game.mustSlap, seat] : game.mustSlap,
    outcome: out && !game.rules.slap ? { type: 'win', seat, reason: 'out' } : null,
  };
}

function refill(game: SpeedPosition, seat: number): SpeedPosition {
  return {
    ...game,
    hands: game.hands.with(seat, [...game.hands[seat], ...game.drawPiles[seat].slice(-1)]),
    drawPiles: game.drawPiles.with(seat, game.drawPiles[seat].slice(0, -1)),
  };
}

function takeBack(game: SpeedPosition, pile: number): SpeedPosition {
  const top = game.piles[pile]?.at(-1);
  if (!top || top.seat === null) return game;
  // An owner who has refilled meanwhile may not hold one more.
  const home = game.hands[top.seat]?.length === handSize(game.rules) ? 'drawPiles' : 'hands';
  return {
    ...game,
    [home]: game[home].with(top.seat, [...game[home][top.seat], top.card]),
    piles: game.piles.with(pile, game.piles[pile].slice(0, -1)),
    mustSlap: game.mustSlap.filter((seat) => seat !== top.seat),
  };
}

function flip(game: SpeedPosition): SpeedPosition {
  const opening = game.faceDown.length > 0;
  const turned = opening ? game.faceDown : game.sidePiles.map((side) => side.at(-1));
  return {
    ...game,
    faceDown: [],
    sidePiles: opening ? game.sidePiles : game.sidePiles.map((side) => side.slice(0, -1)),
    piles: game.piles.map((cards, pile) => {
      const card = turned[pile];
      return card ? [...cards, { card, seat: null }] : cards;
    }),
  };
}

function lastStall(game: SpeedPosition): SpeedPosition {
  const outcome = lastStallOutcome(cardsLeft(game), game.rules);
  if (outcome) return { ...game, outcome };
  const centre = game.piles.flat().map(({ card }) => card);
  // No shuffle helps when no centre card takes any card in hand.
  if (isStall(game.hands, centre, game.rules)) {
    return { ...game, outcome: { type: 'draw', reason: 'stalled' } };
  }
  if (game.rules.lastStall === 'turn-over') {
    const turned = game.piles.map((pile) => pile.map(({ card }) => card).reverse());
    const faceDown = turned.map((cards) => cards.pop()!);
    return { ...game, faceDown, sidePiles: turned, piles: [[], []] };
  }
  const seed = game.seed + 1;
  const cards = shuffled(centre, seededRandom(seed));
  const faceDown = cards.splice(0, 2);
  const sidePiles = [cards.splice(0, Math.ceil(cards.length / 2)), cards];
  return { ...game, seed, faceDown, sidePiles, piles: [[], []] };
}
