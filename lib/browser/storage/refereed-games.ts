import type { RefereedGame } from '../../games/course';
import type { Game } from '../../games/game';
import { foldLog } from '../../log';
import { namesOf, seatOf, type Match, type MatchHeader } from '../../matches/match';
import { oneOfEach } from '../../matches/merge';
import { matchStore } from './match-store';

const MATCHES_READ = 50;
const MATCHES_TOGETHER = 8;

const isReal = (match: MatchHeader, game: Game): boolean =>
  !match.practice && !match.typedIn && match.game === game.id && game.coaches;

function gamesIn(match: Match, player: string): RefereedGame[] {
  const { rules, games, startedAt } = match;
  const seat = seatOf(match, player, matchStore.players.get());
  const played = { at: Date.parse(startedAt), rules, seat, rival: namesOf(match)[1 - seat] };
  return games.map(({ log }) => ({ ...played, sheet: foldLog(rules, log) })).reverse();
}

/** The player's latest real games that a coach could judge, newest first. Rejects where nothing is kept. */
export async function refereedGames(player: string, game: Game): Promise<RefereedGame[]> {
  const matches = await matchStore.matchesOf(player, MATCHES_READ);
  return matches.filter((match) => isReal(match, game)).flatMap((match) => gamesIn(match, player));
}

/** As `refereedGames`, from the last few matches against one rival, all but the match `besides`. */
export async function gamesTogether(player: string, rival: string, game: Game, besides: string) {
  if (!player || !rival) return [];
  const rows = oneOfEach(await matchStore.rowsOfPlayer(player)).filter(
    (row) =>
      row.id !== besides && isReal(row, game) && seatOf(row, rival, matchStore.players.get()) >= 0,
  );
  const latest = rows.slice(0, MATCHES_TOGETHER).map(({ id }) => matchStore.load(id));
  return (await Promise.all(latest)).flatMap((match) => (match ? gamesIn(match, player) : []));
}
