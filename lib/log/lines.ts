import { certainEvidence, isCardCall, type Call, type CardCall, type PauseCall } from './calls';
import { LANDING } from './doubts';
import type { CorrectionEntry, Log, TableEvent } from './log';

/** One call on the scoresheet. */
export interface Line {
  /** As it stands, after amendments, corrections and judging again. */
  call: Call;
  /** As it was announced. Null when the players added it. */
  original: Call | null;
  /** `overturned`: a result that the corrected cards no longer bear out. */
  status: 'stands' | 'withdrawn' | 'struck' | 'overturned';
  /** The players changed this very call. */
  corrected: boolean;
  /** Set when the players overruled it. */
  note: string | null;
  takenBack: boolean;
  /** An illegal or beaten card that play went on over. */
  playedOver: boolean;
}

export type Row = Line | TableEvent;
export const isLine = (row: Row): row is Line => 'status' in row;

const lineOf = (call: Call, original: Call | null): Line => ({
  call,
  original,
  status: 'stands',
  corrected: original === null,
  note: null,
  takenBack: false,
  playedOver: false,
});

/** The corrections that have not been undone, in order. An undo can itself be undone. */
export function standingCorrections(log: Log): CorrectionEntry[] {
  const struck = new Set<number>();
  const standing: CorrectionEntry[] = [];
  for (const entry of [...log].reverse()) {
    if (entry.kind !== 'correction' || struck.has(entry.id)) continue;
    if (entry.type === 'strike') struck.add(entry.call);
    standing.unshift(entry);
  }
  return standing;
}

/** The log's calls in the order of the table, with their facts corrected but not yet judged. */
export function correctedRows(log: Log, seats: number): Row[] {
  const rows: Row[] = [];
  const lines = new Map<number | null | undefined, Line>();
  const corrections = new Set(standingCorrections(log));
  const add = (line: Line, at = rows.length): void => {
    rows.splice(at, 0, line);
    lines.set(line.call.id, line);
  };

  for (const entry of log) {
    if (entry.kind === 'table') rows.push(entry);
    else if (entry.kind === 'call') {
      const replaced = isCardCall(entry) && lines.get(entry.replaces);
      add(lineOf(entry, entry), replaced ? rows.indexOf(replaced) + 1 : undefined);
    } else if (entry.kind === 'correction' && !corrections.has(entry)) continue;
    else if (entry.kind === 'correction' && entry.type === 'hexal') {
      add(lineOf(calledPause(entry, rows), null));
    } else if ('before' in entry) {
      const next = lines.get(entry.before);
      const at = next ? rows.indexOf(next) : rows.length;
      const t = next ? (timeOf(rows[at - 1] ?? next) + timeOf(next)) / 2 : entry.t;
      add(lineOf(insertedCall(entry, t, seats), null), at);
    } else if ('call' in entry) {
      const line = lines.get(entry.call);
      if (!line) continue;
      if (entry.kind === 'withdrawal') line.status = 'withdrawn';
      else if (entry.kind === 'amendment') {
        const { card, seat, evidence } = entry;
        if (isCardCall(line.call)) line.call = { ...line.call, card, seat, evidence };
      } else if (entry.type === 'taken-back' && isCardCall(line.call)) {
        const { id: of, t, type: reason, pile, card, seat } = line.call;
        const facts = { id: entry.id, t, of, reason, pile, card, seat };
        const call: Call = { kind: 'call', type: 'take-back', basis: 'seen', ...facts };
        add(lineOf(call, null), rows.indexOf(line) + 1);
      } else if (entry.type === 'overrule' && line.call.type === 'pause') {
        for (const same of pausesUpTo(line, rows)) correctLine(same, entry, seats);
      } else correctLine(line, entry, seats);
    }
  }
  return rows;
}

function timeOf(row: Row): number {
  if (!isLine(row)) return row.t;
  return isCardCall(row.call) ? row.call.touchedAt : row.call.t;
}

function insertedCall(entry: CorrectionEntry & { type: 'insert' }, t: number, seats: number): Call {
  const { id, pile, card, seat } = entry;
  const evidence = certainEvidence(seat, seats);
  const unjudged = { type: 'play', reason: 'picked-up', basis: 'unknown', on: null } as const;
  return {
    kind: 'call',
    id,
    t,
    touchedAt: t,
    pile,
    card,
    seat,
    alternatives: [],
    evidence,
    ...unjudged,
  };
}

/** The hand emptied on that seat's last card, if it was about the last of all. */
function calledPause(entry: CorrectionEntry & { type: 'hexal' }, rows: Row[]): PauseCall {
  const lines = rows.filter(isLine).filter(({ status }) => status === 'stands');
  const calls = lines.map(({ call }) => call);
  const plays = calls
    .filter(isCardCall)
    .filter(({ id }) => !calls.some((call) => call.type === 'take-back' && call.of === id));
  const top = plays.at(-1);
  const lateFrom = (top?.touchedAt ?? 0) - LANDING.lateMs;
  const own = plays.findLast(({ seat, touchedAt }) => seat === entry.seat && touchedAt >= lateFrom);
  const last = (entry.seat !== null && own) || plays.findLast((call) => call.reason !== 'too-late');
  const { id, t } = entry;
  const facts = { seat: entry.seat ?? last?.seat ?? null, of: last?.id ?? null, draws: [] };
  return { kind: 'call', id, t, type: 'pause', reason: 'called', basis: 'seen', ...facts };
}

/** A pause is called again when the players say whose hand it was, and is still one pause. */
function pausesUpTo(last: Line, rows: Row[]): Line[] {
  const lines = rows.slice(0, rows.indexOf(last) + 1).filter(isLine);
  const target = lines.findLastIndex(({ call }) => call.type === 'flip');
  return lines
    .slice(target + 1)
    .filter(({ call, status }) => call.type === 'pause' && status === 'stands');
}

function correctLine(line: Line, correction: CorrectionEntry, seats: number): void {
  const { call } = line;
  line.corrected = true;
  if (correction.type === 'overrule') line.note = correction.note;
  const reversible = isCardCall(call) && call.evidence.flipChance <= 0.5;
  if (correction.type === 'strike' || (correction.type === 'overrule' && !reversible)) {
    line.status = 'struck';
  } else if (isCardCall(call)) line.call = correctedCard(call, correction, seats);
}

function correctedCard(call: CardCall, correction: CorrectionEntry, seatCount: number): CardCall {
  const { evidence } = call;
  if (correction.type === 'card') {
    return { ...call, card: correction.card, evidence: { ...evidence, confidence: 1 } };
  }
  if (correction.type === 'overrule') {
    return { ...call, type: correction.as ?? 'play', reason: 'overruled', basis: 'seen' };
  }
  if (correction.type === 'as-flip') {
    return { ...call, seat: null, evidence: { ...evidence, flipChance: 1 } };
  }
  if (correction.type === 'seat' || correction.type === 'as-play') {
    const { seats } = certainEvidence(correction.seat, seatCount);
    return { ...call, seat: correction.seat, evidence: { ...evidence, seats, flipChance: 0 } };
  }
  return call;
}
