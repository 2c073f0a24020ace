import type { Outcome } from '../games/outcome';
import type { Names } from '../log';
import type { GameSummary } from '../matches/summary';
import type { PlayedGame } from './games';

/** "Sam won" */
export function endWords(outcome: Outcome | null, names: Names): string {
  if (!outcome) return 'Unfinished';
  return outcome.type === 'win' ? `${names[outcome.seat]} won` : 'Drawn';
}

const noted = (words: string, note: string): string => (note ? `${words}: ${note}` : words);

/** All that must be said of a game's result wherever it is listed. */
export function remarksOn({ provisional, overturned, mark }: GameSummary, names: Names): string[] {
  return [
    provisional && 'not confirmed',
    overturned && noted(`overturned from “${endWords(overturned.was, names)}”`, overturned.note),
    mark && mark.as !== 'counted' && noted(mark.as, mark.note),
  ].filter((remark) => typeof remark === 'string');
}

/** How the result came to be known, where that was not by a camera. */
export const sourceWords = ({ practice, typedIn }: PlayedGame['match']): string | null =>
  typedIn ? (typedIn.forfeit ? 'forfeit' : 'typed in') : practice ? 'practice' : null;

/** As `remarksOn`, with what only the other matches can tell. */
export function remarksAmong(game: PlayedGame): string[] {
  const { refereedAs: other } = game;
  const instead = other && `counted as refereed instead: ${endWords(other.outcome, other.names)}`;
  return [...remarksOn(game, game.names), ...(instead ? [instead] : [])];
}
