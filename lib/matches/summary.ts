import type { Rules } from '../games/house-rules';
import { matchScore, type MatchScore, type Outcome } from '../games/outcome';
import { outcomeOf } from '../log/calls';
import { foldLog } from '../log/fold';
import type { Log, Mark } from '../log/log';
import { overturnedIn, type Overturned } from '../log/overturned';
import type { Match, MatchHeader } from './match';
import { playerFigures, playingMs, wasWatched } from './statistics';

export interface GameSummary {
  /** Null when unfinished. */
  outcome: Outcome | null;
  /** The outcome awaits the players' word. */
  provisional: boolean;
  overturned: Overturned | null;
  mark: Mark | null;
  playingMs: number;
  /** No part of the play went unseen. */
  watched: boolean;
  /** For each seat, the cards it got rid of. */
  cards: number[];
  longestRuns: number[];
  fouls: number[];
}

/** Enough of a match to list it and to count it, without its logs. */
export interface MatchSummary extends MatchHeader {
  games: GameSummary[];
}

export function gameSummary(rules: Rules, log: Log): GameSummary {
  const sheet = foldLog(rules, log);
  const figures = playerFigures(sheet, log);
  return {
    outcome: sheet.result && outcomeOf(sheet.result),
    provisional: !!sheet.result?.provisional,
    overturned: overturnedIn(sheet, log),
    mark: sheet.mark,
    playingMs: playingMs(sheet, log),
    watched: wasWatched(sheet, log),
    cards: figures.map(({ cards }) => cards),
    longestRuns: figures.map(({ longestRun }) => longestRun),
    fouls: figures.map(({ fouls }) => fouls),
  };
}

export const summaryOf = (match: Match): MatchSummary => ({
  ...match,
  games: match.games.map(({ log }) => gameSummary(match.rules, log)),
});

export const scoreOf = ({ games, rules, seats }: MatchSummary): MatchScore =>
  matchScore(
    games.map(({ outcome, mark }) => (mark?.as === 'void' ? null : outcome)),
    rules,
    seats.length,
  );
