import type { core } from 'zod/mini';
import type { Rules } from '../games/house-rules';
import { GAME_IDS, gameOf, seatCount } from '../games/rules';
import type { LogEntry } from '../log/log';
import { damaged, foreign, MatchFileError, tooLarge } from './file-error';
import { matchFile } from './file-schema';
import { countWords, LIMITS } from './limits';
import type { Match } from './match';
import { readJson } from './read-json';
import { VERSION } from './version';
import { FORMAT } from './write-match';

const quoted = (value: unknown): string => {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
};

const newer = (detail: string) =>
  new MatchFileError('newer', `is from a newer Speed Referee (${detail}): update to open it`);

/** Each version only adds to the one before, so no file needs migrating. */
function ofKnownVersion(json: Record<string, unknown>): Record<string, unknown> {
  const { format, version, game } = json;
  if (format !== FORMAT) throw foreign(`it has no "format": "${FORMAT}"`);
  if (typeof version === 'number' && version > VERSION) {
    throw newer(`file version ${version}, and this one reads up to ${VERSION}`);
  }
  if (typeof game === 'string' && !GAME_IDS.includes(game)) {
    throw newer(`a match of ${quoted(game)}`);
  }
  return json;
}

/** Counts before validating, so that a huge file is refused at once. */
function checkCounts({ games }: Record<string, unknown>): void {
  const most = (count: number, limit: number, what: string) => {
    if (count > limit)
      throw tooLarge(`it has ${countWords(count)} ${what}, and the limit is ${countWords(limit)}`);
  };
  const length = (list: unknown) => (Array.isArray(list) ? list.length : 0);
  if (!Array.isArray(games)) return;
  most(games.length, LIMITS.games, 'games');
  let events = 0;
  for (const game of games) {
    most(length(game?.log), LIMITS.entriesPerGame, 'log entries in one game');
    events += length(game?.log) + length(game?.observations);
  }
  most(events, LIMITS.events, 'events');
}

function issueWords(json: unknown, issue: core.$ZodIssue): string {
  const { path } = issue;
  const where = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`));
  const value = path.reduce((inner, key) => Object(inner)[key], json);
  const place = where.join('').slice(1);
  if (value === undefined) return `${place} is missing`;
  if (issue.code === 'too_big' && typeof value !== 'number') {
    return `${place} is longer than ${countWords(Number(issue.maximum))}`;
  }
  const wanted = issue.code === 'invalid_type' ? ` (${issue.expected} expected)` : '';
  return `${place} cannot be ${quoted(value)}${wanted}`;
}

/** What belongs to another game. */
function strayIn(entry: LogEntry, rules: Rules): string | undefined {
  const ofPause = 'type' in entry && ['pause', 'aside', 'hexal'].includes(entry.type);
  if (ofPause && !gameOf(rules).pauses) return entry.type;
  const own = 'card' in entry ? [entry.card] : [];
  const others = 'on' in entry ? [entry.on, ...entry.alternatives] : [];
  const { cards } = gameOf(rules).deck;
  return [...own, ...others].find((card) => card && !cards.includes(card)) ?? undefined;
}

function entryProblem(entry: LogEntry, rules: Rules): string | null {
  const [seats, piles] = [seatCount(rules), gameOf(rules).piles];
  const stray = strayIn(entry, rules);
  if (stray) return `has ${quoted(stray)}, which is no part of ${gameOf(rules).name}`;
  if ('draws' in entry && entry.draws.length !== seats) return `must have draws for ${seats} seats`;
  if (entry.kind === 'table' && entry.type === 'deal') {
    const fits = entry.cards.length === seats && entry.sideCards.length === piles;
    return fits ? null : `must deal to ${seats} seats and ${piles} side piles`;
  }
  if ('pile' in entry && entry.pile >= piles) return `names pile ${entry.pile}, which isn't there`;
  const outcomes = 'likely' in entry ? entry.likely : 'outcome' in entry ? [entry.outcome] : [];
  for (const part of [entry, ...outcomes]) {
    const seat = part && 'seat' in part ? part.seat : null;
    if (seat !== null && seat >= seats) return `names seat ${seat}, which isn't there`;
  }
  return null;
}

/** What a schema can't say: that the parts agree with each other. */
function checkSense({ rules, seats, games }: Match): void {
  const problem = gameOf(rules).rules.problem(rules);
  if (problem) throw damaged(`its rules can't be played. ${problem.slice(0, -1)}`);
  const players = seatCount(rules);
  if (seats.length !== players)
    throw damaged(`its rules need ${players} seats, not ${seats.length}`);
  games.forEach(({ log }, game) =>
    log.forEach((entry, i) => {
      const outOfOrder = i > 0 && entry.id <= log[i - 1].id;
      const fault = outOfOrder ? 'is out of order' : entryProblem(entry, rules);
      if (fault) throw damaged(`games[${game}].log[${i}] ${fault}`);
    }),
  );
}

/** The one way in for a match from outside. Throws a `MatchFileError` and nothing else. */
export function readMatch(bytes: Uint8Array): Match {
  const json = ofKnownVersion(readJson(bytes));
  checkCounts(json);
  const parsed = matchFile.safeParse(json);
  if (!parsed.success) throw damaged(issueWords(json, parsed.error.issues[0]));
  const { format, version, startedAt, ...rest } = parsed.data;
  // In UTC, so that dates sort as text.
  const match: Match = { ...rest, startedAt: new Date(startedAt).toISOString() };
  checkSense(match);
  return match;
}
