import { pace } from '../matches/statistics';
import { counts, isFinished, winnerOf, type PlayedGame } from './games';

/** A personal best, and the game in which it was first reached. */
export interface Best {
  value: number;
  game: PlayedGame;
}

export interface Bests {
  /** Cards a minute. */
  pace?: Best;
  longestRun?: Best;
  quickestWinMs?: Best;
  /** Wins in a row, of the games that count. */
  streak?: Best;
}

function bestOf(games: PlayedGame[], valueIn: (game: PlayedGame) => number | null, sign = 1) {
  return games.reduce<Best | undefined>((best, game) => {
    const value = valueIn(game);
    return value && (!best || sign * value > sign * best.value) ? { value, game } : best;
  }, undefined);
}

/** At a real table. A time counts only from a game that was seen whole, and played to its end. */
export function personalBests(games: readonly PlayedGame[], player: string): Bests {
  const own = games.filter(
    (game) => game.who.includes(player) && isFinished(game) && !game.match.practice,
  );
  const seat = ({ who }: PlayedGame) => who.indexOf(player);
  const timed = own.filter(({ watched, outcome }) => watched && outcome?.reason !== 'agreed');
  const wentOut = timed.filter((it) => winnerOf(it) === player && it.outcome?.reason === 'out');
  let wins = 0;
  return {
    pace: bestOf(timed, (game) => pace(game.cards[seat(game)], game.playingMs)),
    longestRun: bestOf(own, (game) => game.longestRuns[seat(game)]),
    quickestWinMs: bestOf(wentOut, ({ playingMs }) => playingMs, -1),
    streak: bestOf(own.filter(counts), (game) => (wins = winnerOf(game) === player ? wins + 1 : 0)),
  };
}

export interface PacePoint {
  startedAt: string;
  /** Cards a minute. */
  pace: number;
  practice: boolean;
}

/** More points than this make a chart no clearer. */
const MOST_POINTS = 60;

/** The player's pace, oldest first. Each point is of so many games, and the last perhaps of fewer. */
export function paceOverTime(games: readonly PlayedGame[], player: string) {
  const own = games.filter(
    ({ who, mark, playingMs }) =>
      who.includes(player) && mark?.as !== 'void' && pace(0, playingMs) !== null,
  );
  const gamesEach = Math.max(1, Math.ceil(own.length / MOST_POINTS));
  const points = Array.from({ length: Math.ceil(own.length / gamesEach) }, (_, i): PacePoint => {
    const group = own.slice(i * gamesEach, (i + 1) * gamesEach);
    const cards = group.reduce((sum, game) => sum + game.cards[game.who.indexOf(player)], 0);
    const ms = group.reduce((sum, game) => sum + game.playingMs, 0);
    const practice = group.every(({ match }) => match.practice);
    return { startedAt: group[0].match.startedAt, pace: pace(cards, ms) ?? 0, practice };
  });
  return { points, gamesEach };
}
