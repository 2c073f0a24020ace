import type { Card } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import type { Outcome } from '../games/outcome';
import type { Call, CardCall, PauseCall, Prompt } from './calls';
import type { Line } from './lines';
import type { LossCause, Mark } from './log';

export type Result = Outcome & {
  /** When it was called. */
  t: number;
  /** It awaits a tap or the gathering of the cards. */
  provisional: boolean;
  /** `count`: it follows from the players' corrections. */
  by: 'referee' | 'players' | 'count';
  /** The call that announced it, if one did. */
  call: number | null;
};

/** A game as it stands. */
export interface Scoresheet {
  rules: Rules;
  /** Every call in the order of the table, withdrawn and struck ones included. */
  lines: Line[];
  /** The cards on each centre pile, bottom first. */
  piles: CardCall[][];
  /** Null when face down or unread. */
  tops: (Card | null)[];
  cardsLeft: number[];
  sideCards: number[];
  flipsLeft: number;
  /** An illegal or beaten card that still lies on top of a pile. */
  pendingFoul: CardCall | null;
  /** The last call that stands. */
  latest: Call | null;
  /** A request for a tap that neither the players nor further play has answered. */
  question: (Prompt & { type: 'question' }) | null;
  result: Result | null;
  /** Null until the players say whether the game counts. */
  mark: Mark | null;
  lost: LossCause | null;
  gathered: boolean;
  /** False when the game was joined midway, so that the counts mean nothing. */
  counted: boolean;
  /** From an emptied hand until the next card is turned. */
  pause: PauseCall | null;
  /** By seat, in a game that pauses. Hands are refilled when play goes on, and `draws` are then 0. */
  hands: number[];
  stacks: number[];
  draws: number[];
}

/** A count as it is shown. One of a game that was joined midway would be made up. */
export const shownCount = ({ counted }: Scoresheet, count: number): number | '?' =>
  counted ? count : '?';
