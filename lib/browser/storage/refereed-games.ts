import type { RefereedGame } from '../../games/course';
import type { Game } from '../../games/game';
import { foldLog } from '../../log';
import { namesOf, seatOf } from '../../matches/match';
import { matchStore } from './match-store';

const MATCHES_READ = 50;

/** The player's latest real games that a coach could judge, newest first. Rejects where nothing is kept. */
export async function refereedGames(player: string, game: Game): Promise<RefereedGame[]> {
  const matches = await matchStore.matchesOf(player, MATCHES_READ);
  return matches
    .filter((match) => !match.practice && !match.typedIn && match.game === game.id && game.coaches)
    .flatMap((match) => {
      const { rules, games, startedAt } = match;
      const seat = seatOf(match, player, matchStore.players.get());
      const played = { at: Date.parse(startedAt), rules, seat, rival: namesOf(match)[1 - seat] };
      return games.map(({ log }) => ({ ...played, sheet: foldLog(rules, log) })).reverse();
    });
}
