import { GAMES } from '../games/list';
import { matchScore } from '../games/outcome';
import { namesOf } from '../matches/match';
import { familyOf, oneOfEach } from '../matches/merge';
import { scoreOf, type GameSummary, type MatchSummary } from '../matches/summary';
import { idOf, whoIs, type Players } from '../players/players';

/** One game of a stored match, as the records see it. */
export interface PlayedGame extends GameSummary {
  match: MatchSummary;
  /** Its place in the match, from 0. */
  game: number;
  /** By seat, as `whoIs` gives them. */
  who: string[];
  names: string[];
  /** The last game of a match that was won, and its winner's seat. */
  tookMatch: number | null;
  /** On a typed-in game: the refereed one that it turned out to be, which counts in its place. */
  refereedAs?: PlayedGame;
}

/** It has a result that needs no confirming, and is not void. */
export const isFinished = ({ outcome, provisional, mark, refereedAs }: PlayedGame): boolean =>
  !!outcome && !provisional && mark?.as !== 'void' && !refereedAs;

/** Whether it is in the standings. A player who was merged with their rival has beaten nobody. */
export const counts = (game: PlayedGame): boolean =>
  isFinished(game) &&
  game.mark?.as !== 'friendly' &&
  !game.match.practice &&
  new Set(game.who).size === game.who.length;

export const winnerOf = ({ outcome, who }: PlayedGame): string | null =>
  outcome?.type === 'win' ? who[outcome.seat] : null;

/** The same for the same people, whichever their seats. */
export const pairKey = (who: readonly string[]): string => JSON.stringify(who.toSorted());

/** The same on every device, and in every version of its match. */
export const gameId = ({ match, game }: PlayedGame): string => `${familyOf(match.id)}/${game}`;

function gamesIn(match: MatchSummary, players: Players): PlayedGame[] {
  const names = namesOf(match);
  // Two guests are "Player 1" and "Player 2", and so not one person.
  const who = match.seats.map((seat, i) => whoIs(players, { name: names[i], player: idOf(seat) }));
  const games = match.games.map((summary, game): PlayedGame => {
    return { ...summary, match, game, who, names, tookMatch: null };
  });
  const finished = games.filter(isFinished);
  const { winner } = scoreOf({ ...match, games: finished });
  const last = finished.findLast((game) => winner !== null && winnerOf(game) === who[winner]);
  if (last) last.tookMatch = winner;
  return games;
}

function couldBe({ match: typed }: PlayedGame, refereed: PlayedGame): boolean {
  const { match } = refereed;
  const { forfeit = true, since = '', besides = [] } = typed.typedIn ?? {};
  const inTime = match.startedAt >= since && match.startedAt <= typed.startedAt;
  return !forfeit && inTime && match.game === typed.game && !besides.includes(gameId(refereed));
}

type Likeness = (typed: PlayedGame, refereed: PlayedGame) => boolean;

const agree: Likeness = (typed, refereed) => winnerOf(typed) === winnerOf(refereed);

/** The two have different winners. What is left of an abandoned match is no such evidence. */
const disagree: Likeness = (typed, refereed) => {
  const { games, rules } = refereed.match;
  const outcomes = games.map(({ outcome }) => outcome);
  return !!winnerOf(typed) && !!winnerOf(refereed) && matchScore(outcomes, rules).winner !== null;
};

/** Finds the refereed game that each typed-in one was, if any. No game is found twice. */
function findRefereed(games: readonly PlayedGame[]): void {
  const settled = games.filter(({ outcome, provisional }) => outcome && !provisional);
  const typed = settled.filter(({ match }) => match.typedIn);
  const free = new Map(typed.map(({ who }) => [pairKey(who), new Set<PlayedGame>()]));
  for (const game of typed.length > 0 ? settled : [])
    if (!game.match.typedIn && !game.match.practice) free.get(pairKey(game.who))?.add(game);
  for (const alike of [agree, disagree]) {
    for (const game of typed.filter(({ refereedAs }) => !refereedAs)) {
      const theirs = free.get(pairKey(game.who))!;
      const found = [...theirs].findLast((other) => couldBe(game, other) && alike(game, other));
      if (!found) continue;
      theirs.delete(found);
      game.refereedAs = found;
      found.mark ??= game.mark;
    }
  }
}

/** Every game that was played, oldest first. A match with several versions is there once. */
export function playedGames(matches: readonly MatchSummary[], players: Players): PlayedGame[] {
  const games = oneOfEach(matches)
    .sort((a, b) => (a.startedAt < b.startedAt ? -1 : +(a.startedAt > b.startedAt)))
    .flatMap((match) => gamesIn(match, players));
  findRefereed(games);
  return games;
}

/** Each game that has been played, by name, with its own among these. */
export const byGame = (games: readonly PlayedGame[]) =>
  GAMES.map(({ id, name }) => ({
    name,
    own: games.filter(({ match }) => match.game === id),
  })).filter(({ own }) => own.length > 0);

/**
 * The games of these two that a result typed in now can't be. The rest are of an unfinished match,
 * which may be the very one whose camera went flat.
 */
export function knownGames(games: readonly PlayedGame[], who: readonly string[]): string[] {
  const theirs = games.filter((game) => !game.match.typedIn && pairKey(game.who) === pairKey(who));
  const decided = theirs.flatMap(({ match, tookMatch }) => (tookMatch === null ? [] : match));
  return theirs
    .filter(({ match, mark }) => decided.includes(match) || mark?.as === 'void')
    .map(gameId);
}
