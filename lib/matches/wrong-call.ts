import { isCardCall, type Call } from '../log/calls';
import { newMatch, type Match } from './match';
import type { Piece, Recording, Still } from './media';
import type { Span } from './timeline';

/** Long enough before the call for a referee to find the table and the top cards afresh. */
const [BEFORE_MS, AFTER_MS] = [6000, 3000];

/** The stretch of video that a report of this call holds. */
export function spanOfReport(call: Call<unknown>): Span {
  return { from: (isCardCall(call) ? call.touchedAt : call.t) - BEFORE_MS, to: call.t + AFTER_MS };
}

/** One game with its corrections, and the pictures of one call. It names no player. */
export function wrongCallReport(
  match: Match,
  game: number,
  stills: readonly Still[],
  pieces: Piece[],
): Recording {
  const nameless = newMatch({ ...match, names: match.seats.map(() => '') });
  return {
    match: { ...nameless, startedAt: match.startedAt, games: [match.games[game]] },
    stills: stills.map((still) => ({ ...still, game: 0 })),
    pieces,
  };
}
