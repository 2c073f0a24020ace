/** What house rules change in how cards go down, whatever the game. */
export interface Customs {
  /** The most cards that one trip may lay. */
  run: number;
  /** The winner is the first with no cards to slap the piles. */
  slap: boolean;
  /** The wait after a foul. */
  penaltyMs: number;
  /** The players take turns, and one who lets this long go by has passed. */
  turnMs: number;
  /** By seat: the wait between two of its cards. */
  waitMs: readonly number[];
}

export const PLAIN_CUSTOMS: Customs = { run: 1, slap: false, penaltyMs: 0, turnMs: 0, waitMs: [] };
