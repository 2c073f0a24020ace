import { isFull } from '@/lib/browser/storage/match-database';
import { MatchInPlay } from '@/lib/browser/storage/match-lock';
import { MatchDeleted } from '@/lib/browser/storage/match-store';
import { GAME_IDS, gameWith } from '@/lib/games/rules';
import { countWords } from '@/lib/matches/limits';
import { namesOf, type MatchHeader } from '@/lib/matches/match';
import { isCopy } from '@/lib/matches/merge';
import { scoreOf, type MatchSummary } from '@/lib/matches/summary';

export const replayAddress = (id: string): string => `/matches/replay/?id=${id}`;

export const counted = (count: number, one: string, several = `${one}s`): string =>
  `${countWords(count)} ${count === 1 ? one : several}`;

export const matchesWords = (count: number): string => counted(count, 'match', 'matches');

/** Each name is fenced, so that one in a right-to-left script can't turn the line round. */
export const playersWords = (match: MatchHeader): string =>
  namesOf(match)
    .map((name) =>
      /[\u0590-\u08ff\u202a-\u202e\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name,
    )
    .join(match.seats.length > 2 ? ', ' : ' v ');

export const whenWords = ({ startedAt }: MatchHeader): string =>
  new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** What kind of match it was, where that is not a real game of Speed, and when. */
export const aboutWords = (match: MatchHeader): string =>
  [
    match.game !== GAME_IDS[0] && gameWith(match.game).name,
    match.practice && 'practice',
    isCopy(match.id) && 'another version',
    whenWords(match),
  ]
    .filter(Boolean)
    .join(' · ');

export function scoreWords(match: MatchSummary): string {
  const { wins, draws, winner } = scoreOf(match);
  const several = match.games.length > 1;
  if (winner !== null) {
    const tally = wins.toSorted((a, b) => b - a).join('–');
    return `${namesOf(match)[winner]} won${several ? ` ${tally}` : ''}`;
  }
  if (draws > 0 && draws === match.games.length) return several ? `${draws} draws` : 'Drawn';
  return wins.some(Boolean) ? `Unfinished at ${wins.join('–')}` : 'Unfinished';
}

/** Why the store refused. */
export function refusalWords(error: unknown): string {
  if (error instanceof MatchInPlay || error instanceof MatchDeleted) return error.message;
  return isFull(error)
    ? 'This device has no room left. Drop some video, or delete a match and empty the bin.'
    : 'This browser is not letting the app store anything, as in some private windows.';
}
