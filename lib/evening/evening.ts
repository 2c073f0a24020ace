import { isSame } from '../matches/same';
import { familyOf } from '../matches/merge';
import { idOf, playerWith, underPresentName, whoIs } from '../players/players';
import type { Players, Seat } from '../players/players';
import type { PlayedGame } from '../records/games';
import type { Person } from '../records/standings';

export const ORDERS = ['winner-stays', 'round-robin'] as const;
export const PLAYERS = { fewest: 3, most: 8 };
/** One that nobody ends must not take in the next day's games. */
const LONGEST_HOURS = 12;

/** Someone comes or goes. Every time in an evening is ISO 8601, in UTC. */
export interface Move {
  type: 'join' | 'leave';
  seat: Seat;
  at: string;
}

/** Who was there, and when. It holds no result: those are in the matches. */
export interface Evening {
  id: string;
  game: string;
  order: (typeof ORDERS)[number];
  startedAt: string;
  endedAt?: string;
  moves: Move[];
  /** The ids of the matches at its own table, in order. Any other was at a second table. */
  turns: string[];
}

export interface Member extends Person {
  seat: Seat;
  /** They have not left, or been deleted. */
  here: boolean;
}

export const endOf = ({ startedAt, endedAt }: Evening): string =>
  endedAt ?? new Date(Date.parse(startedAt) + LONGEST_HOURS * 3_600_000).toISOString();

/** The evening that is on. `evenings` are oldest first. */
export function tonight(evenings: readonly Evening[], now: string): Evening | undefined {
  const last = evenings.at(-1);
  return last && !last.endedAt && now < endOf(last) ? last : undefined;
}

/** Everyone who had come by then, in the order that they came. Two who were merged are one. */
export function membersOf({ moves }: Evening, players: Players, by?: string): Member[] {
  const made = by === undefined ? moves : moves.filter(({ at }) => at <= by);
  const members = new Map<string, Member>();
  for (const { type, seat: then } of made) {
    const [who, seat] = [whoIs(players, then), underPresentName(players, then)];
    const here = type === 'join' && !!playerWith(players, idOf(then));
    members.set(who, { who, name: seat.name, seat, here });
  }
  return [...members.values()];
}

export const whoIsHere = (evening: Evening, players: Players, by?: string): Member[] =>
  membersOf(evening, players, by).filter(({ here }) => here);

/** Throws a `RangeError`, worded for the players, when there is no room. */
export function moved(evening: Evening, move: Move, players: Players): Evening {
  const here = whoIsHere(evening, players);
  const joins = move.type === 'join';
  if (joins === here.some(({ who }) => who === whoIs(players, move.seat))) return evening;
  if (joins && here.length >= PLAYERS.most)
    throw new RangeError(`An evening is for ${PLAYERS.most} players at most.`);
  return { ...evening, moves: [...evening.moves, move] };
}

export const withTurn = (evening: Evening, match: string): Evening =>
  evening.turns.includes(familyOf(match))
    ? evening
    : { ...evening, turns: [...evening.turns, familyOf(match)] };

/** One evening with all that two records of it hold. */
export function combined(ours: Evening, theirs: Evening): Evening {
  const news = theirs.moves.filter((move) => !ours.moves.some((own) => isSame(own, move)));
  const moves = [...ours.moves, ...news].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return theirs.turns.reduce(withTurn, { ...theirs, ...ours, moves });
}

/** Those that its players played against each other while it lasted, on any device. */
export function gamesOf(
  evening: Evening,
  games: readonly PlayedGame[],
  players: Players,
): PlayedGame[] {
  const members = new Set(membersOf(evening, players).map(({ who }) => who));
  const [from, to] = [evening.startedAt, endOf(evening)];
  return games.filter(({ match: { game, practice, startedAt }, who }) => {
    const meanwhile = startedAt >= from && startedAt <= to;
    return game === evening.game && !practice && meanwhile && who.every((it) => members.has(it));
  });
}
