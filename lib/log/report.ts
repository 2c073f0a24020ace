import type { Card, ValueNames } from '../decks/deck';
import type { Rules } from '../games/house-rules';
import { isCardCall, type Basis, type Call } from './calls';
import { foldLog } from './fold';
import type { Line } from './lines';
import type { Log, LossCause, Mark } from './log';
import { overturnedIn } from './overturned';
import type { Names } from './phrases';
import type { Result } from './scoresheet';
import { termsOf, type Terms } from './terms';
import { callWords } from './words';

export interface ReportedCall {
  type: Call['type'] | 'target';
  /** In seconds. */
  t: number;
  pile?: number;
  card?: Card | null;
  player?: number | null;
  reason: string;
  basis: Basis;
  words: string;
  marginMs?: number;
  /** In a pause: how many cards each player draws. */
  draws?: number[];
  withdrawn?: true;
  corrected?: true;
}

export type ReportedResult =
  | { type: 'unfinished' }
  | { type: 'win' | 'draw'; player?: number; t: number; reason: string; provisional: boolean };

/** A stretch in which the table was not seen, in seconds. It has no `until` if it never ended. */
export interface Gap {
  t: number;
  until?: number;
  cause: LossCause;
}

export interface GameReport {
  result: ReportedResult;
  /** The players have said whether the game counts. */
  mark?: Mark;
  /** The players changed a result that stood. */
  overturned?: { note: string };
  calls: ReportedCall[];
  /** What else was said: reminders, questions, and prompts for the other side of a flip. */
  notices: ReportedCall[];
  gaps: Gap[];
}

/** The first game, and all of them in `games` when there are several. */
export type Report = GameReport & { games?: GameReport[] };

const NOTICES: readonly ReportedCall['type'][] = ['flip-other', 'reminder', 'question'];

const seconds = (ms: number): number => Math.round(ms) / 1000;

export function reportedCall(
  { call, status, corrected }: Line,
  names: Names,
  terms: Terms,
): ReportedCall {
  const { type, reason, basis } = call;
  return {
    type: reason === 'target' ? 'target' : type,
    t: seconds(call.t),
    ...('pile' in call && { pile: call.pile }),
    ...('card' in call && { card: call.card }),
    ...('seat' in call && type !== 'flip' && { player: call.seat }),
    reason,
    basis,
    words: callWords(call, names, terms),
    ...('marginMs' in call && { marginMs: call.marginMs }),
    ...('draws' in call && { draws: call.draws }),
    ...(status !== 'stands' && { withdrawn: true }),
    ...(corrected && { corrected: true }),
  };
}

function reportedResult(result: Result | null): ReportedResult {
  if (!result) return { type: 'unfinished' };
  const { type, reason, provisional } = result;
  const player = result.type === 'win' && { player: result.seat };
  return { type, ...player, t: seconds(result.t), reason, provisional };
}

export function gapsIn(log: Log): Gap[] {
  const changes = log.filter((entry) => entry.kind === 'table');
  return changes.flatMap((entry, i) => {
    if (entry.type !== 'lost') return [];
    const next = changes.at(i + 1);
    return { t: seconds(entry.t), ...(next && { until: seconds(next.t) }), cause: entry.cause };
  });
}

export function gameReport(
  rules: Rules,
  log: Log,
  names: Names = [],
  values?: ValueNames,
): GameReport {
  const sheet = foldLog(rules, log);
  const { lines, result, mark } = sheet;
  const overturned = overturnedIn(sheet, log);
  const terms = termsOf(rules, values);
  const said = lines.map((line) => reportedCall(line, names, terms)).sort((a, b) => a.t - b.t);
  return {
    result: reportedResult(result),
    ...(mark && { mark }),
    ...(overturned && { overturned: { note: overturned.note } }),
    calls: said.filter(({ type }) => !NOTICES.includes(type)),
    notices: said.filter(({ type }) => NOTICES.includes(type)),
    gaps: gapsIn(log),
  };
}

/** The document of `video --json` and `replay --json`. A deal that was never played is left out. */
export function report(
  rules: Rules,
  logs: readonly Log[],
  names: Names = [],
  values?: ValueNames,
): Report {
  const played = logs.filter((log) =>
    log.some(
      (entry) => entry.kind === 'correction' || (entry.kind === 'call' && isCardCall(entry)),
    ),
  );
  const games = played.map((log) => gameReport(rules, log, names, values));
  if (games.length === 0) return gameReport(rules, []);
  return games.length > 1 ? { ...games[0], games } : games[0];
}
