import { happenedAt, type Call } from '../log/calls';
import { newMatch, type Match, type MatchGame } from './match';
import type { Piece, Recording, Still } from './media';
import type { Span } from './timeline';

/** Long enough before the call for a referee to find the table and the top cards afresh. */
const [BEFORE_MS, AFTER_MS] = [6000, 3000];

/** The stretch of video that a report of this call holds. */
export function spanOfReport(call: Call): Span {
  return { from: happenedAt(call) - BEFORE_MS, to: call.t + AFTER_MS };
}

/** A note may name anyone, by any name, so none of its words can be kept. */
const withoutNotes = ({ log, observations }: MatchGame): MatchGame => ({
  log: log.map((entry) => ('note' in entry ? { ...entry, note: '' } : entry)),
  observations,
});

/** One game with its corrections, and the pictures of one call. It holds no names and no notes. */
export function wrongCallReport(
  match: Match,
  game: number,
  stills: readonly Still[],
  pieces: Piece[],
): Recording {
  const nameless = newMatch({ ...match, names: match.seats.map(() => '') });
  return {
    match: { ...nameless, startedAt: match.startedAt, games: [withoutNotes(match.games[game])] },
    stills: stills.map((still) => ({ ...still, game: 0 })),
    pieces,
  };
}
