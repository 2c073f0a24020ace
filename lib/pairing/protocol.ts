import type { LogEntry } from '../log';
import type { TableView } from '../pipeline/table-view';
import type { LiveCall } from '../session/live-calls';

/** Under the site's base path. Its query is one of `table`, `screen`, `feed`, `offer` and `claim`. */
export const RELAY_PATH = '/relay';

/** Tables, screens and the relay all make themselves heard this often. */
export const BEAT_MS = 2000;
/** After this many beats of silence, the other end has gone. */
export const SILENT_BEATS = 3;

export const RELAY_LIMITS = {
  rooms: 64,
  screensPerRoom: 16,
  offers: 32,
  codeMs: 5 * 60_000,
  /** From everybody together, so that more addresses give no more tries. */
  wrongCodesPerMinute: 10,
  table: { bytes: 2 * 1024 * 1024, bytesPerSecond: 8 * 1024 * 1024, perSecond: 200 },
  screen: { bytes: 64 * 1024, bytesPerSecond: 256 * 1024, perSecond: 20 },
};

/** The relay closes a socket with one of these codes, and its words. */
export const REFUSALS = {
  malformed: [4400, 'The relay did not understand that.'],
  viewOnly: [4403, 'A view-only link can’t send anything.'],
  wrongCode: [4404, 'That code is wrong, used or out of date. Check the screen.'],
  expired: [4408, 'The code has run out.'],
  replaced: [4409, 'The camera was opened in another window.'],
  tooBig: [4413, 'A message was too big for the relay.'],
  guessing: [4423, 'Too many wrong codes. Wait a minute, or scan the QR code.'],
  tooFast: [4429, 'Messages came too fast for the relay.'],
  full: [4503, 'The relay is full. Close a screen that is not in use.'],
} as const;

export type Refusal = keyof typeof REFUSALS;

/** A screen that waits to be paired. The ticket is the code's long twin, for the QR code. */
export interface Offer {
  code: string;
  ticket: string;
  /** Where a phone finds the site. */
  site: string;
}

export type ToOfferer = ({ type: 'offer' } & Offer) | { type: 'paired'; pass: string };

/** The fields that have changed, and the match's entries from `from` on. */
export interface Change {
  type: 'change';
  /** Counts the changes of a sitting, so that a missing one is noticed. */
  number: number;
  /** It needs no earlier one. */
  whole: boolean;
  sitting: string;
  beat: number;
  fields: object;
  from: number;
  entries: LogEntry[];
  /** Of each game's log. */
  lengths: number[];
}

/** A JPEG in base64, with its capture time. */
export interface Glimpse {
  t: number;
  jpeg: string;
  /** Only with the whole picture: the camera's frame, and what has been found in it. */
  aim: { width: number; height: number; view: TableView | null } | null;
}

export type ToScreen =
  | Change
  /** `speaker` is the screen that speaks in the camera's place. */
  | { type: 'beat'; beat: number; speaker: string | null }
  | ({ type: 'glimpse' } & Glimpse)
  | { type: 'sound'; screen: string; sound: unknown }
  | { type: 'answer'; id: string; problem: string | null }
  | { type: 'away' | 'ended' | 'alive' }
  /** The relay gives these to feeds alone, and the `whole` match only to one that lacks it. */
  | { type: 'lines'; lines: LiveCall[]; whole: boolean };

/** One end of a pairing. What is sent while it is down is lost, so nothing waits to arrive late. */
export interface Wire {
  send(text: string): void;
  /** Whether something sent earlier has yet to leave. */
  busy(): boolean;
  close(): void;
}

export interface Ears {
  hear(message: unknown): void;
  /** With the relay's words, if it refused. */
  dropped(refusal: string | null): void;
}

export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
