import type { Rules } from '../games/house-rules';
import { matchScore, type MatchScore, type Outcome } from '../games/outcome';
import { outcomeOf } from '../log/calls';
import { foldLog } from '../log/fold';
import type { Log } from '../log/log';
import { idOf, playerKey, playerWith, type Players } from '../players/players';
import { namesOf, seatOf, type Match, type MatchHeader } from './match';
import { oneOfEach } from './merge';
import { pace, playerFigures, playingMs } from './statistics';

export interface GameSummary {
  /** Null when unfinished. */
  outcome: Outcome | null;
  playingMs: number;
  /** For each seat, the cards it got rid of. */
  cards: number[];
}

/** Enough of a match to list it and to count it, without its logs. */
export interface MatchSummary extends MatchHeader {
  games: GameSummary[];
}

export function gameSummary(rules: Rules, log: Log): GameSummary {
  const sheet = foldLog(rules, log);
  return {
    outcome: sheet.result && outcomeOf(sheet.result),
    playingMs: playingMs(sheet, log),
    cards: playerFigures(sheet, log).map(({ cards }) => cards),
  };
}

export const summaryOf = (match: Match): MatchSummary => ({
  ...match,
  games: match.games.map(({ log }) => gameSummary(match.rules, log)),
});

export const scoreOf = ({ games, rules, seats }: MatchSummary): MatchScore =>
  matchScore(
    games.map(({ outcome }) => outcome),
    rules,
    seats.length,
  );

/** Games won, lost and drawn against one opponent. */
export interface HeadToHead {
  opponent: string;
  won: number;
  lost: number;
  drawn: number;
}

/** The most played opponent first. Practice is left out. */
export function headToHead(
  matches: readonly MatchSummary[],
  player: string,
  players: Players,
): HeadToHead[] {
  const records = new Map<string, HeadToHead>();
  for (const match of oneOfEach(matches)) {
    const seat = seatOf(match, player, players);
    if (seat < 0 || match.practice) continue;
    const { wins, draws } = scoreOf(match);
    namesOf(match).forEach((opponent, other) => {
      const rival = playerWith(players, idOf(match.seats[other]))?.id;
      if (rival === player) return;
      const key = rival ?? `unlisted ${playerKey(opponent)}`;
      const record = records.get(key) ?? { opponent, won: 0, lost: 0, drawn: 0 };
      record.won += wins[seat];
      record.lost += wins[other];
      record.drawn += draws;
      records.set(key, record);
    });
  }
  const played = ({ won, lost, drawn }: HeadToHead) => won + lost + drawn;
  return [...records.values()].filter(played).sort((a, b) => played(b) - played(a));
}

export interface PacePoint {
  startedAt: string;
  /** Cards a minute. */
  pace: number;
  practice: boolean;
}

/** The player's pace in each match, oldest first. */
export function paceOverTime(
  matches: readonly MatchSummary[],
  player: string,
  players: Players,
): PacePoint[] {
  return oneOfEach(matches)
    .flatMap((match) => {
      const { startedAt, practice, games } = match;
      const seat = seatOf(match, player, players);
      const cards = games.reduce((sum, game) => sum + (game.cards[seat] ?? 0), 0);
      const ms = games.reduce((sum, game) => sum + game.playingMs, 0);
      const rate = seat < 0 ? null : pace(cards, ms);
      return rate === null ? [] : { startedAt, pace: rate, practice };
    })
    .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
}
