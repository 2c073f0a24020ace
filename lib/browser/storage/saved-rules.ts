import type { Game } from '../../games/game';
import type { NamedRules, Rules } from '../../games/house-rules';
import { isSame } from '../../matches/same';
import { playerKey, tidyName } from '../../players/players';
import { haveOneName, settings, type Settings } from './settings';

/** The family's own sets that can be played, in the order in which they were saved. */
export const savedRulesIn = ({ savedRules = [] }: Settings, game: Game): NamedRules[] =>
  savedRules.flatMap(({ game: id, name, rules: stored }) => {
    const rules = game.rules.schema.safeParse(stored).data;
    // A set with a rule from a later version would be another game without it.
    const whole = id === game.id && rules && isSame(rules, stored) && !game.rules.problem(rules);
    return whole ? { name, rules } : [];
  });

/** Why no set can be saved by this name, or null when one can. */
export function rulesNameProblem(game: Game, name: string): string | null {
  if (!tidyName(name)) return 'Give these rules a name.';
  const preset = game.rules.presets?.find((named) => playerKey(named.name) === playerKey(name));
  return preset ? `“${preset.name}” is one of the presets. Choose another name.` : null;
}

function othersThan(game: Game, name: string) {
  settings.reload();
  const { savedRules = [] } = settings.get();
  return savedRules.filter((set) => !haveOneName(set, { game: game.id, name }));
}

/** It takes the place of a set with the same name. */
export const saveRules = (game: Game, name: string, rules: Rules): void =>
  settings.update({
    savedRules: [...othersThan(game, name), { game: game.id, name: tidyName(name), rules }],
  });

export const deleteRules = (game: Game, name: string): void =>
  settings.update({ savedRules: othersThan(game, name) });
