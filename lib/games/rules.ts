import { GAME_NAMES, GAMES, seatCount, type AnyRules, type GameId } from './any-game';
import { KINDS, type GameKind } from './game';

function wantedBy(issue: { values?: unknown[]; expected?: string }): string {
  if (issue.values) return `one of ${issue.values.join(', ')}`;
  return issue.expected === 'boolean' ? 'true or false' : 'a whole number';
}

/**
 * A game's default rules with these changes, for so many `players` if that is known. Throws a
 * `RangeError` that names the wrong key.
 */
export function rulesFor(
  game: GameId,
  changes: Partial<AnyRules> = {},
  players?: number,
): AnyRules {
  const { rulesSchema, defaults, forPlayers, rulesProblem } = kindOf(game);
  const [name, keys] = [GAME_NAMES[game], Object.keys(rulesSchema.shape)];
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!keys.includes(key))
      throw new RangeError(
        `${JSON.stringify(key)} is no rule of ${name}, which has ${keys.join(', ')}.`,
      );
    const [issue] = rulesSchema.shape[key].safeParse(value).error?.issues ?? [];
    if (issue)
      throw new RangeError(
        `"${key}" must be ${wantedBy(issue as object)}, not ${JSON.stringify(value)}.`,
      );
  }
  const seated = players === undefined ? {} : forPlayers(players);
  const rules = { ...defaults, ...seated, ...Object.fromEntries(given) } as AnyRules;
  const missing = keys.find((key) => !(key in rules));
  if (missing) throw new RangeError(`${name} needs "${missing}" in its rules.`);

  const problem = rulesProblem(rules);
  if (problem) {
    const blamed = given.filter(
      ([key]) => rulesProblem({ ...rules, [key]: Object(defaults)[key] }) !== problem,
    );
    const named = blamed.map(([key]) => `"${key}"`).join(' and ');
    throw new RangeError(named ? `${problem} Change ${named}.` : problem);
  }
  if (players !== undefined && players !== seatCount(rules))
    throw new RangeError(`These rules are for ${seatCount(rules)} players, not ${players}.`);
  return rules;
}

/** For a game that a program names. */
export function kindOf(game: GameId): GameKind {
  if (GAMES.includes(game)) return KINDS[game];
  throw new RangeError(`The game is ${GAMES.join(' or ')}, not ${JSON.stringify(game)}.`);
}
