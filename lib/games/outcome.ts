import type { Rules } from './house-rules';

/** Two last cards this close, a frame or two, are too close to call. */
export const DEAD_HEAT_MS = 70;

/** The reason `agreed` marks a result that the players set themselves. */
export type Outcome =
  | { type: 'win'; seat: number; reason: 'out' | 'fewer-cards' | 'agreed' }
  | { type: 'draw'; reason: 'stalled' | 'dead-heat' | 'agreed' };

/** `firstSeat` went out, and the other player `marginMs` later. */
export const bothOutOutcome = (firstSeat: number, marginMs: number): Outcome =>
  marginMs <= DEAD_HEAT_MS
    ? { type: 'draw', reason: 'dead-heat' }
    : { type: 'win', seat: firstSeat, reason: 'out' };

export interface MatchScore {
  wins: number[];
  draws: number;
  /** Null while the match is open. Draws are replayed. */
  winner: number | null;
}

/** Null stands for an unfinished game. */
export function matchScore(
  outcomes: readonly (Outcome | null)[],
  rules: Rules,
  seats = 2,
): MatchScore {
  const score: MatchScore = { wins: Array<number>(seats).fill(0), draws: 0, winner: null };
  for (const outcome of outcomes) {
    if (outcome?.type === 'draw') score.draws += 1;
    if (outcome?.type !== 'win') continue;
    const wins = (score.wins[outcome.seat] ?? 0) + 1;
    score.wins[outcome.seat] = wins;
    if (wins >= rules.winsNeeded) score.winner ??= outcome.seat;
  }
  return score;
}
