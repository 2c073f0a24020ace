/** What the house rules of every game have. Their other keys say which game it is. */
export interface Rules {
  /** The match goes to the first with this many wins. */
  winsNeeded: number;
  /** Only in a game for a varying number. */
  players?: number;
}

/** A whole set of house rules, by the name that the players know it by. */
export interface NamedRules<R extends Rules = Rules> {
  name: string;
  rules: R;
}

/** A house rule that would allow what the players keep doing. */
export interface RuleOffer<R extends Rules = Rules> {
  /** Stored when it is declined, so it never changes. No two games share one. */
  id: string;
  /** What the referee has seen, and the question that follows from it. */
  seen: string;
  ask: string;
  /** A rule that goes off is undefined. */
  changes: Partial<R>;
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
