import type { Rules } from '../games/house-rules';
import type { Outcome } from '../games/outcome';
import { correctionEntry, dealEvent, stamped, type Log } from '../log';
import type { Seat } from '../players/players';
import { newMatch, type Match, type TypedIn } from './match';

export interface TypedResult {
  seats: Seat[];
  rules: Rules;
  /** Null for a drawn game. */
  winner: number | null;
  /** How many games the loser won, in a match of several wins. */
  conceded: number;
}

function agreedGame(rules: Rules, outcome: Outcome): Log {
  const dealt = stamped([], 0, dealEvent(rules));
  return [...dealt, correctionEntry(rules, dealt, { type: 'result', outcome })];
}

/** A match of two that no camera saw. Each game is a deal and its result, and can be corrected like any other. */
export function typedMatch(
  { seats, rules, winner, conceded }: TypedResult,
  typedIn: TypedIn,
  startedAt: string,
): Match {
  const wins = (seat: number, count: number) =>
    Array<Outcome>(count).fill({ type: 'win', seat, reason: 'agreed' });
  const outcomes: Outcome[] =
    winner === null
      ? [{ type: 'draw', reason: 'agreed' }]
      : [
          ...wins(1 - winner, Math.min(conceded, rules.winsNeeded - 1)),
          ...wins(winner, rules.winsNeeded),
        ];
  const logs = outcomes.map((outcome) => agreedGame(rules, outcome));
  return { ...newMatch({ names: [], rules, logs }), seats, startedAt, typedIn };
}
