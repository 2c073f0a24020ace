import { isHexal, type AnyRules } from '../games/any-game';
import type { MatchHeader } from '../matches/match';
import { settings, type Settings } from './settings';

/** The rules of the next match. */
export const chosenRules = ({ game, rules, hexalRules }: Settings): AnyRules =>
  game === 'hexal' ? hexalRules : rules;

/** The names at a table with these rules, by seat and as they were typed. */
export const typedNames = ({ names, hexalNames }: Settings, rules: AnyRules): string[] =>
  isHexal(rules) ? hexalNames.slice(0, rules.players) : names;

export function typeNames(rules: AnyRules, names: string[]): void {
  const hexalNames = [...names, ...settings.get().hexalNames.slice(names.length)];
  settings.update(isHexal(rules) ? { hexalNames } : { names });
}

/** Sets the table as it was for a match that is being resumed. */
export function chooseTableOf({ game, rules, seats }: MatchHeader): void {
  settings.update({ game, ...(isHexal(rules) && { hexalRules: rules }) });
  typeNames(
    rules,
    seats.map(({ name }) => name),
  );
}
