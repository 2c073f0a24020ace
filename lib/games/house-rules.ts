/** What the house rules of every game have. Their other keys say which game it is. */
export interface Rules {
  /** The match goes to the first with this many wins. */
  winsNeeded: number;
  /** Only in a game for a varying number. */
  players?: number;
}

export const isWhole = (value: number, low: number, high: number): boolean =>
  Number.isInteger(value) && value >= low && value <= high;

export const winsProblem = ({ winsNeeded }: Rules): string | null =>
  isWhole(winsNeeded, 1, Infinity)
    ? null
    : `A match needs a whole number of wins, at least one, not ${winsNeeded}.`;

/** The rules, unless no game can be played by them: then it throws. */
export function playable<R>(rules: R, problemWith: (rules: R) => string | null): R {
  const problem = problemWith(rules);
  if (problem) throw new RangeError(problem);
  return rules;
}
