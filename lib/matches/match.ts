import type { DeckStyle } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import { gameOf } from '../games/rules';
import { seatName } from '../log';
import { correctionEntry } from '../log/corrections';
import { standingCorrections } from '../log/lines';
import type { Correction, Log } from '../log/log';
import { idOf, playerWith, type Players, type Seat } from '../players/players';
import type { Observation } from '../tracking/evidence';

/** An observation as it is kept. It is evidence only: nothing is worked out again from it. */
export interface Observed {
  type: string;
  t: number;
  [field: string]: unknown;
}

export interface MatchGame {
  /** The calls as they were made, and the corrections. */
  log: Log;
  observations: readonly Observed[];
}

/** A result that was typed in stands for a game that another camera may have refereed. */
export interface TypedIn {
  /** No game was played, so it stands for none. */
  forfeit: boolean;
  /** The game began after this time, in UTC, and before the match's `startedAt`. */
  since: string;
  /** The games between these players that it is known not to be, each as "MATCH/GAME". */
  besides: string[];
}

export interface MatchHeader {
  id: string;
  game: string;
  /** ISO 8601, in UTC. */
  startedAt: string;
  /** Played on the screen against a bot. It counts towards no head-to-head record. */
  practice: boolean;
  typedIn?: TypedIn;
  /** One person each, for the whole match, at whichever end they sit. */
  seats: Seat[];
  /** Seat 0 is at the far end just now. It is kept for resuming, and is in no file. */
  endsChanged?: boolean;
  rules: Rules;
  /** The names and colours of a taught deck, when one was played with. */
  deck?: DeckStyle;
  /** Which weights read the cards. Null when no camera was used. */
  model: string | null;
}

/** Every time in a match is in milliseconds on one clock, shared with its video. */
export interface Match extends MatchHeader {
  games: MatchGame[];
}

export interface MatchStart {
  names: readonly string[];
  rules: Rules;
  deck?: DeckStyle | null;
  /** One for each game. */
  logs?: readonly Log[];
  practice?: boolean;
  model?: string | null;
}

/** `randomUUID` is missing from a page served over plain HTTP. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');

export function newMatch(start: MatchStart): Match {
  const { names, rules, deck, logs = [], practice = false, model = null } = start;
  return {
    id: newId(),
    game: gameOf(rules).id,
    startedAt: new Date().toISOString(),
    practice,
    seats: names.map((name) => ({ name })),
    rules,
    ...(deck && { deck }),
    model,
    games: logs.map((log) => ({ log, observations: [] })),
  };
}

export const namesOf = ({ seats }: Pick<MatchHeader, 'seats'>): string[] => {
  const typed = seats.map(({ name }) => name);
  return typed.map((_, seat) => seatName(seat, typed));
};

/** -1 when the player with this id had no seat. */
export const seatOf = (
  { seats }: Pick<MatchHeader, 'seats'>,
  player: string,
  players: Players,
): number => seats.findIndex((seat) => playerWith(players, idOf(seat))?.id === player);

/** The seats that people had come first. In practice, bots have the rest. */
export const peopleIn = ({ seats, practice }: MatchHeader): Seat[] =>
  practice ? seats.slice(0, 1) : seats;

/** All but the one that comes with every frame. */
export const worthKeeping = (observations: readonly Observation[]): Observed[] =>
  observations.flatMap((seen) => (seen.type === 'watching' ? [] : { ...seen }));

/** The time of the last thing in a game. */
export const endOf = ({ log, observations }: MatchGame): number =>
  Math.max(log.at(-1)?.t ?? 0, observations.at(-1)?.t ?? 0);

/** Gives each game the observations from its deal to the next one. */
export const gamesOf = (logs: readonly Log[], observations: readonly Observed[]): MatchGame[] =>
  logs.map((log, i) => {
    const [from, to] = [i > 0 ? log[0].t : -Infinity, logs[i + 1]?.[0].t ?? Infinity];
    return { log, observations: observations.filter(({ t }) => t >= from && t < to) };
  });

/** A deck has one of each card, so the same one can't have been missed twice in one place. */
const isAdded = (log: Log, { card, pile, before }: Correction & { type: 'insert' }) =>
  standingCorrections(log).some(
    (made) =>
      made.type === 'insert' && made.card === card && made.pile === pile && made.before === before,
  );

/** The match with a correction appended to one game. Throws a `RangeError` if it makes no sense. */
export function corrected(match: Match, game: number, correction: Correction): Match {
  const { log, observations } = match.games[game];
  if (correction.type === 'insert' && isAdded(log, correction))
    throw new RangeError('That card has been added there already.');
  const longer = [...log, correctionEntry(match.rules, log, correction)];
  return { ...match, games: match.games.with(game, { log: longer, observations }) };
}
