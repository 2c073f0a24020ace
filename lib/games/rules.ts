import type { Card } from '../decks/deck';
import { PLAIN_CUSTOMS, type Customs } from './customs';
import type { Game } from './game';
import type { Rules } from './house-rules';
import { GAMES, type RuleChanges } from './list';
import type { Verdict } from './verdict';

export const GAME_IDS = GAMES.map(({ id }) => id);

/** For a game that a program or a file names. */
export function gameWith(id: string = GAME_IDS[0]): Game {
  if (GAME_IDS.includes(id)) return GAMES[GAME_IDS.indexOf(id)];
  throw new RangeError(`The game is ${GAME_IDS.join(' or ')}, not ${JSON.stringify(id)}.`);
}

/** Stored rules don't name their game. It is the one that knows most of their keys. */
export function gameOf<R extends Rules>(rules: R): Game<R> {
  const known = (game: Game) => Object.keys(rules).filter((key) => key in game.rules.schema.shape);
  return GAMES.reduce((a, b) => (known(b).length > known(a).length ? b : a)) as Game<R>;
}

export const seatCount = (rules: Rules): number => rules.players ?? gameOf(rules).players.most;

/** Two players face each other from the ends of the table, and may change ends. */
export const isDuel = ({ players }: Game): boolean => players.most === 2;

/** The cards that are dealt from. */
export const deckOf = (rules: Rules): readonly Card[] =>
  gameOf(rules).cards?.(rules) ?? gameOf(rules).deck.cards;

export const customsOf = (rules: Rules): Customs => gameOf(rules).customs?.(rules) ?? PLAIN_CUSTOMS;

export const verdictOn = (card: Card, top: Card, rules: Rules): Verdict =>
  gameOf(rules).judge(card, top, rules);

/** False when either card is unknown. */
export const goesOn = (card: Card | null, top: Card | null | undefined, rules: Rules): boolean =>
  !!card && !!top && verdictOn(card, top, rules).legal;

function wantedBy(issue: { values?: unknown[]; expected?: string }): string {
  if (issue.values) return `one of ${issue.values.join(', ')}`;
  return issue.expected === 'boolean' ? 'true or false' : 'a whole number';
}

/**
 * A game's default rules with these changes, for so many `players` if that is known. Throws a
 * `RangeError` that names the wrong key.
 */
export function rulesFor(id?: string, changes: RuleChanges = {}, players?: number): Rules {
  const {
    name,
    rules: { schema, defaults, problem: rulesProblem },
  } = gameWith(id);
  const keys = Object.keys(schema.shape);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  for (const [key, value] of given) {
    if (!keys.includes(key))
      throw new RangeError(
        `${JSON.stringify(key)} is no rule of ${name}, which has ${keys.join(', ')}.`,
      );
    const [issue] = schema.shape[key].safeParse(value).error?.issues ?? [];
    if (issue)
      throw new RangeError(
        `"${key}" must be ${wantedBy(issue as object)}, not ${JSON.stringify(value)}.`,
      );
  }
  // A guess at the number of players would credit cards to the wrong ones.
  const seated = keys.includes('players') && { players };
  const rules: Rules = { ...defaults, ...seated, ...Object.fromEntries(given) };
  if (seated && rules.players === undefined)
    throw new RangeError(`${name} needs "players" in its rules.`);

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
