import type { Card } from '../decks/deck';
import type { BotStyle } from './bots';
import type { Rules } from './house-rules';
import type { Outcome } from './outcome';
import type { Random } from './random';

/** A game with every card known. In each stack the last card is the top one. */
export interface Position<R extends Rules = Rules> {
  rules: R;
  /** Seeds the next shuffle. */
  seed: number;
  hands: Card[][];
  outcome: Outcome | null;
}

export interface PileCard {
  card: Card;
  /** Null for a card that was turned. */
  seat: number | null;
}

/** Every game has `play`, which lands even an illegal card, and `take-back`. The rest are its own. */
export interface Action {
  type: string;
  seat?: number;
  card?: Card;
  pile?: number;
  /** The cards that follow `card` in the same trip. */
  run?: Card[];
}

/** A run is acted out card by card. */
export const oneByOne = ({ run = [], ...first }: Action): Action[] => [
  first,
  ...run.map((card) => ({ ...first, card })),
];

/** One action of a game between bots. */
export interface BotStep {
  t: number;
  action: Action;
  before: Position;
  after: Position;
}

/** Plays a game on the screen. */
export interface Engine<R extends Rules = Rules, P extends Position = Position> {
  deal(seed: number, rules: R): P;
  act(position: P, action: Action): P;
  /** `stopped`: play waits for a card to be turned. */
  view(position: P): {
    piles: PileCard[][];
    drawPiles: Card[][];
    stopped: boolean;
    pause?: { seat: number; draws: number[] } | null;
  };
  /** Turns the cards that start play. */
  turn: Action;
  /** What the table has to do before anyone can play on. Null while play is open. */
  chore(position: P): Action | null;
  /** What a bot does after a look at the piles as they were in `seen`. It sees no hidden card. */
  bot(position: P, seen: P, seat: number, style: BotStyle, random: Random): Action | null;
}
