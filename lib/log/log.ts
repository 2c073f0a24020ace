import type { Card } from '../decks/deck';
import type { Outcome } from '../games/outcome';
import type { Call, Evidence, Stamp } from './calls';

export type LossCause =
  | 'frames-stopped'
  | 'camera-moved'
  | 'too-dark'
  | 'view-blocked'
  | 'flicker'
  | 'shaking'
  | 'glare'
  | 'unreadable'
  | 'no-sense'
  | 'paused';

/** Something that happened to the table and is no call. A game's log starts with its `deal`. */
export type TableEvent = Stamp & { kind: 'table' } & (
    | {
        type: 'deal';
        /** For each seat. */ cards: number[];
        /** For each pile. */ sideCards: number[];
      }
    | { type: 'lost'; cause: LossCause }
    /** `aside`: Hexal's pile was moved aside. `joined`: the game was under way when it was first seen. */
    | { type: 'found' | 'joined' | 'reshuffle' | 'turn-over' | 'aside' | 'gathered' }
  );

/** The referee takes back a call that it announced. */
export interface Withdrawal extends Stamp {
  kind: 'withdrawal';
  call: number;
}

/** A better look changed a call's suit, seat or evidence, but not its verdict. Never announced. */
export interface Amendment extends Stamp {
  kind: 'amendment';
  call: number;
  card: Card | null;
  seat: number | null;
  evidence: Evidence;
}

export const MARKS = ['counted', 'friendly', 'void'] as const;

/** A friendly is in no standings. A void game is not in its match's score either, and so is replayed. */
export interface Mark {
  as: (typeof MARKS)[number];
  note: string;
}

/** The players' last word. `call` is a call's id; an inserted card has its correction's id. */
export type Correction =
  | { type: 'card'; call: number; card: Card }
  | { type: 'seat'; call: number; seat: number }
  | { type: 'as-flip'; call: number }
  | { type: 'as-play'; call: number; seat: number }
  /** A missed card, just before the call `before`, or now when null. A null seat makes it a flip. */
  | { type: 'insert'; before: number | null; pile: number; card: Card; seat: number | null }
  /** The card went back to its owner unseen. */
  | { type: 'taken-back'; call: number }
  /** It never happened. Striking a correction undoes it. */
  | { type: 'strike'; call: number }
  /**
   * A foul, query or beaten card becomes a play, and a play a foul. Any other call is struck.
   * `correctionEntry` fills in `as`, so that a later correction can't turn the meaning round.
   */
  | { type: 'overrule'; call: number; note: string; as?: 'play' | 'foul' }
  /** Stands in for the shout. A null seat is whoever laid the last card. */
  | { type: 'hexal'; seat: number | null }
  /** Confirms the result that stands. */
  | { type: 'confirm' }
  /** Sets the result. Null says that the game is still on. */
  | { type: 'result'; outcome: Outcome | null; note?: string }
  /** Says whether the game counts, whatever its result. */
  | ({ type: 'mark' } & Mark);

export type CorrectionEntry = Stamp & { kind: 'correction' } & Correction;

export type LogEntry = Call | TableEvent | Withdrawal | Amendment | CorrectionEntry;

/** One game, as plain JSON. Entries are appended and never changed. */
export type Log = readonly LogEntry[];

/** An entry that has no id or time yet. */
export type Draft<Entry = LogEntry> = Entry extends unknown ? Omit<Entry, keyof Stamp> : never;

export const nextId = (log: Log): number => (log.at(-1)?.id ?? -1) + 1;

/** Makes the drafts into the log's next entries, without appending them. */
export function stamped(log: Log, t: number, ...drafts: Draft<LogEntry>[]): LogEntry[] {
  const first = nextId(log);
  return drafts.map((draft, i) => ({ id: first + i, t, ...draft }));
}
