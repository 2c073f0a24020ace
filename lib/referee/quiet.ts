import type { AnyCard } from '../games/any-game';
import type { AnyBook } from './book';
import { isCardCall, isResultCall, type Call } from '../log/calls';
import type { Ending } from './endings';
import { PROMPT } from './tuning';

export interface Quiet {
  /** When a card last landed or left, or the table came back into view. */
  since: number;
  /** When a hand last moved over a stack. */
  busyAt: number;
  stallMs: number;
}

export function saidSinceCard(book: AnyBook): Call<AnyCard>[] {
  const calls = book.sheet.lines
    .filter(({ status }) => status !== 'withdrawn')
    .map(({ call }) => call);
  const last = calls.findLastIndex((call) => isCardCall(call) || call.type === 'take-back');
  return calls.slice(last + 1);
}

/** `first` is the quiet that the first prompt waits for. It is repeated while the quiet lasts. */
export function stallIsDue(
  book: AnyBook,
  now: number,
  quiet: Quiet,
  first: number | 'at-once',
): boolean {
  const still = now - quiet.busyAt >= PROMPT.stillMs;
  const last = saidSinceCard(book).findLast(({ type }) => type === 'stall');
  if (last) return now - Math.max(last.t, quiet.since) >= PROMPT.repeatMs && still;
  return first === 'at-once' || (now - quiet.since >= first && still);
}

/** Calls a result, or asks for one, unless that has been done since the last card. */
export function callEnding(book: AnyBook, ending: Ending | null, now: number): void {
  if (!ending) return;
  const said = saidSinceCard(book);
  if (ending.type === 'question' && said.some(({ type }) => type === 'question')) return;
  // The players have turned a result down, and no card has landed since.
  const since = book.cards.at(-1)?.id ?? -1;
  const denied = book.log.some((entry) => entry.id > since && 'outcome' in entry);
  if (!denied && !said.some(isResultCall)) book.write(now, ending);
}
