import type { Rules } from '../games/house-rules';
import type { RuleChanges } from '../games/list';
import { rulesFor, seatCount } from '../games/rules';
import { LIMITS } from '../matches/limits';

export interface TableOptions {
  /** `speed` unless it is given. */
  game?: string;
  /** The keys of a match file's `rules`. Missing ones take their defaults. */
  rules?: RuleChanges;
  /** One for each player, from the bottom of the picture clockwise. */
  names?: readonly string[];
}

/** What is played, and by whom. An empty name stands for "Player 1" and so on. */
export interface Table {
  rules: Rules;
  names: readonly string[];
}

/** Throws a `RangeError` that says what is wrong. */
export function tableOf(
  { game, rules: changes, names }: TableOptions,
  players = names?.length,
): Table {
  const fits = (name: unknown) => typeof name === 'string' && name.length <= LIMITS.nameCharacters;
  if (names && !(Array.isArray(names) && names.every(fits)))
    throw new RangeError(`Give a list of names, of ${LIMITS.nameCharacters} characters at most.`);
  const rules = rulesFor(game, changes, players);
  const seats = seatCount(rules);
  if (names && names.length !== seats)
    throw new RangeError(`${seats} players need ${seats} names, not ${names.length}.`);
  return { rules, names: names?.map((name) => name.trim()) ?? Array<string>(seats).fill('') };
}
