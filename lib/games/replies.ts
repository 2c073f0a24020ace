import type { Card } from '../decks/deck';
import type { Position } from './engine';

/** What the coach says to something that the learner did. */
export interface Reply {
  /** `note`: neither praise nor blame. */
  mood: 'right' | 'wrong' | 'note';
  words: string;
  /** A key of the course's `mistakes`. */
  mistake?: string;
}

export const right = (words: string): Reply => ({ mood: 'right', words });
export const note = (words: string): Reply => ({ mood: 'note', words });
export const wrong = (mistake: string, words: string): Reply => ({ mood: 'wrong', words, mistake });

/** On screen the learner always has the near seat. */
export const LEARNER = 0;
export const RIVAL = 1;

/** What a learner can try on the screen. `stuck` asks for a card to be turned, and `call` shouts. */
export type Move =
  /** `run` holds the cards that follow it in the same trip. */
  | { type: 'play'; card: Card; pile: number; run?: Card[] }
  | { type: 'play-together' | 'refill' | 'stuck' | 'call' | 'slap' };

/** `after` is there when the move is allowed. */
export type Ruling<P = Position> = Reply & { after?: P };

export interface Hint {
  move: Move;
  words: string;
}
