import { familyOf } from '../matches/merge';
import type { Players } from '../players/players';
import { counts, isFinished, pairKey, winnerOf, type PlayedGame } from '../records/games';
import { whoIsHere, type Evening, type Member } from './evening';

type Pair = [Member, Member];

export interface Turn {
  /** By place: the near end first. Null when fewer than two are left. */
  pair: Pair | null;
  /** From 1, in a round robin. */
  round: number | null;
}

const pairsOf = (members: readonly Member[]): Pair[] =>
  members.flatMap((one, i) => members.slice(i + 1).map((other): Pair => [one, other]));

const keyOf = (pair: Pair): string => pairKey(pair.map(({ who }) => who));

/** The deciding game of each match at the evening's own table, in order. */
function turnsTaken({ turns }: Evening, games: readonly PlayedGame[]): PlayedGame[] {
  const decided = new Map<string, PlayedGame>();
  for (const game of games) {
    const stands = game.refereedAs ?? game;
    if (game.tookMatch !== null && isFinished(stands)) decided.set(familyOf(game.match.id), stands);
  }
  return turns.flatMap((id) => decided.get(id) ?? []);
}

/**
 * A round is over when all who are there have met, at any table. Whoever joins is in the round
 * that is on, and a meeting that came too early is kept for the next.
 */
function roundRobin(evening: Evening, games: readonly PlayedGame[], players: Players) {
  const meetings = games.filter((game) => game.tookMatch !== null && counts(game));
  const steps = [
    ...meetings.map(({ match, who }) => ({ at: match.startedAt, pair: pairKey(who) })),
    ...evening.moves.map(({ at }) => ({ at, pair: null })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const met = new Map<string, number>();
  let [round, pairs] = [1, [] as string[]];
  for (const { at, pair } of steps) {
    if (pair) met.set(pair, (met.get(pair) ?? 0) + 1);
    else pairs = pairsOf(whoIsHere(evening, players, at)).map(keyOf);
    for (; pairs.length > 0 && pairs.every((key) => met.get(key)); round++)
      for (const [key, times] of met) met.set(key, Math.max(0, times - 1));
  }
  return { round, due: pairsOf(whoIsHere(evening, players)).filter((it) => !met.get(keyOf(it))) };
}

function winnerStays(here: readonly Member[], last?: PlayedGame) {
  const winner = here.find(({ who }) => last && who === winnerOf(last));
  return { round: null, due: pairsOf(here).filter((pair) => !winner || pair.includes(winner)) };
}

/** Whoever has a seat already keeps their end. */
const placed = ([one, other]: Pair, [near, far]: readonly string[]): Pair =>
  other.who === near || one.who === far ? [other, one] : [one, other];

/**
 * Who plays next, from the evening's own `games`. `seated` are those in the chairs now. They stay
 * if they may meet, so that no result from elsewhere changes a pair who are already dealing.
 */
export function nextTurn(
  evening: Evening,
  games: readonly PlayedGame[],
  players: Players,
  seated: readonly string[],
): Turn {
  const taken = turnsTaken(evening, games);
  const last = taken.at(-1);
  const { round, due } =
    evening.order === 'round-robin'
      ? roundRobin(evening, games, players)
      : winnerStays(whoIsHere(evening, players), last);

  const sum = (pair: Pair, of: (member: Member) => number) => of(pair[0]) + of(pair[1]);
  const justPlayed = (pair: Pair) => sum(pair, ({ who }) => +!!last?.who.includes(who));
  const stillDue = (pair: Pair) => sum(pair, (one) => due.filter((it) => it.includes(one)).length);
  const lastTurns = (pair: Pair) =>
    sum(pair, ({ who }) => taken.findLastIndex((game) => game.who.includes(who)));
  const [fairest] = due.toSorted(
    (a, b) =>
      justPlayed(a) - justPlayed(b) || stillDue(b) - stillDue(a) || lastTurns(a) - lastTurns(b),
  );
  const pair = due.find((it) => keyOf(it) === pairKey(seated) && justPlayed(it) < 2) ?? fairest;
  return { round, pair: pair ? placed(pair, seated) : null };
}
