import { isFull } from '@/lib/browser/storage/match-database';
import { MatchInPlay } from '@/lib/browser/storage/match-lock';
import { MatchDeleted } from '@/lib/browser/storage/match-store';
import { GAME_IDS, gameWith } from '@/lib/games/rules';
import { countWords } from '@/lib/matches/limits';
import { namesOf, type MatchHeader } from '@/lib/matches/match';
import { isCopy } from '@/lib/matches/merge';
import { scoreOf, type MatchSummary } from '@/lib/matches/summary';
import { remarksOn, sourceWords } from '@/lib/records/words';

export const replayAddress = (id: string): string => `/matches/replay/?id=${id}`;

export const playerAddress = (id: string): string => `/players/?id=${encodeURIComponent(id)}`;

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

type Begun = Pick<MatchHeader, 'startedAt'>;

export const dayWords = ({ startedAt }: Begun): string =>
  new Date(startedAt).toLocaleDateString(undefined, { dateStyle: 'medium' });

export const timeWords = ({ startedAt }: Begun): string =>
  new Date(startedAt).toLocaleTimeString(undefined, { timeStyle: 'short' });

export const whenWords = ({ startedAt }: Begun): string =>
  new Date(startedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const remarksIn = (match: MatchSummary): string[] =>
  match.games.flatMap((game, i) => {
    const which = match.games.length > 1 ? `${gameWith(match.game).words.game} ${i + 1} ` : '';
    return remarksOn(game, namesOf(match)).map((remark) => which + remark);
  });

/** What must be said of its results, what kind of match it was if not a real game of Speed, and when. */
export const aboutWords = (match: MatchSummary): string =>
  [
    ...remarksIn(match),
    match.game !== GAME_IDS[0] && gameWith(match.game).name,
    sourceWords(match),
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
  const stand = match.games.filter(({ mark }) => mark?.as !== 'void');
  if (stand.length === 0 && match.games.length > 0) return 'No result';
  if (draws > 0 && draws === stand.length) return draws > 1 ? `${draws} draws` : 'Drawn';
  return wins.some(Boolean) ? `Unfinished at ${wins.join('–')}` : 'Unfinished';
}

/** Why a change was refused. Dexie passes a `RangeError` on in a wrapper of the same name. */
export function refusalWords(error: unknown): string {
  if (error instanceof MatchInPlay || error instanceof MatchDeleted) return error.message;
  if ((error as Error | null)?.name === 'RangeError') return (error as Error).message;
  return isFull(error)
    ? 'This device has no room left. Drop some video, or delete a match and empty the bin.'
    : 'This browser is not letting the app store anything, as in some private windows.';
}
