/**
 * What evens a game out. A player's own is what they get against a rival who has nothing. Between
 * two seats it is what seat 1 gets, so a negative wait or handicap helps seat 0.
 */
export interface Rung {
  /** The two take turns, and one who lets this long go by has passed. */
  turnSeconds: number;
  /** The rival's wait between two cards. */
  waitSeconds: number;
  /** How many cards are passed to the rival. */
  handicap: number;
}

export const LEVEL: Rung = { turnSeconds: 0, waitSeconds: 0, handicap: 0 };

/** The rung alone, out of a player, a chair or a match's rules. */
export const rungIn = ({
  turnSeconds = 0,
  waitSeconds = 0,
  handicap = 0,
}: Partial<Rung>): Rung => ({ turnSeconds, waitSeconds, handicap });

/** What a seat gets from the rung between two. It also turns a seat's own back into that. */
export const rungFor = ({ turnSeconds, waitSeconds, handicap }: Rung, seat: number): Rung =>
  seat === 1
    ? { turnSeconds, waitSeconds, handicap }
    : { turnSeconds, waitSeconds: 0 - waitSeconds, handicap: 0 - handicap };

/** Above 0 when `a` is lower on the ladder: turns help more than any wait, and a wait than any deal. */
export const moreHelp = (a: Rung, b: Rung = LEVEL): number =>
  Math.sign(a.turnSeconds) - Math.sign(b.turnSeconds) ||
  a.waitSeconds - b.waitSeconds ||
  a.handicap - b.handicap;
