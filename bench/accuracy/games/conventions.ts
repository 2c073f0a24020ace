import { sharedAttributes } from '../../../lib/games/hexal';
import { gameOf, playersOf, type Truth } from './truth';

/** The referee numbers piles and seats as it likes. Each of these gives the true number. */
export interface Numbering {
  pile(said: number): number;
  seat(said: number): number;
}

/** All that differs between the marking of the two games. */
export interface Conventions {
  numberings: Numbering[];
  /** Close enough to be a misreading of the card, and not a call about another. */
  resembles(said: string, card: string): boolean;
  /** Close enough that a call which was withdrawn does not count as invented. */
  excuses(said: string, card: string): boolean;
  /** Whether a win for the wrong player is a false win even when it was never withdrawn. */
  wrongWinnerIsFalseWin: boolean;
}

const turnedBy = (turn: number, places: number) => (said: number) => (said + turn) % places;
const sameRank = (said: string, card: string): boolean => said[0] === card[0];

const SPEED: Conventions = {
  numberings: [0, 1].flatMap((piles) =>
    [0, 1].map((seats) => ({ pile: turnedBy(piles, 2), seat: turnedBy(seats, 2) })),
  ),
  resembles: sameRank,
  excuses: sameRank,
  wrongWinnerIsFalseWin: false,
};

const hexal = (players: number): Conventions => ({
  numberings: Array.from({ length: players }, (_, turn) => ({
    pile: () => 0,
    seat: turnedBy(turn, players),
  })),
  resembles: (said, card) => sharedAttributes(said, card).length >= 2,
  excuses: (said, card) => said === card,
  wrongWinnerIsFalseWin: true,
});

export const conventionsOf = (truth: Truth): Conventions =>
  ({ speed: SPEED, hexal: hexal(playersOf(truth)) })[gameOf(truth)];
