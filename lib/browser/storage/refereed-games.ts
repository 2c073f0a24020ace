import type { RefereedGame } from '../../coach/progress';
import { isHexal } from '../../games/any-game';
import { namesOf, seatOf } from '../../matches/match';
import { foldLog, type Log } from '../../log';
import { matchStore } from './match-store';

const MATCHES_READ = 50;

/** The player's latest games with real cards, newest first. Rejects where nothing is kept. */
export async function refereedGames(player: string): Promise<RefereedGame[]> {
  const matches = await matchStore.matchesOf(player, MATCHES_READ);
  return matches
    .filter(({ practice }) => !practice)
    .flatMap((match) => {
      const { rules, games, startedAt } = match;
      if (isHexal(rules)) return [];
      const seat = seatOf(match, player, matchStore.players.get());
      const played = { at: Date.parse(startedAt), rules, seat, rival: namesOf(match)[1 - seat] };
      return games.map(({ log }) => ({ ...played, sheet: foldLog(rules, log as Log) })).reverse();
    });
}
