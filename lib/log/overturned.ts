import type { Outcome } from '../games/outcome';
import { isResultCall, outcomeOf } from './calls';
import { standingCorrections } from './lines';
import type { Log } from './log';
import { sameOutcome } from './result';
import type { Scoresheet } from './scoresheet';

/** A result that stood, until the players changed it. */
export interface Overturned {
  was: Outcome;
  /** Their reason. Empty if they gave none. */
  note: string;
}

/** A provisional call is only a question, until a tap or the gathering of the cards settles it. */
function wasSettled(log: Log, call: number): boolean {
  const answer = log.find(
    (entry) =>
      entry.id > call &&
      (entry.kind === 'correction' || (entry.kind === 'table' && entry.type === 'gathered')),
  );
  return answer?.kind === 'table' || (answer?.kind === 'correction' && answer.type === 'confirm');
}

/** The last result that stood and is not the present one. What the referee withdrew never stood. */
export function overturnedIn({ lines, result }: Scoresheet, log: Log): Overturned | null {
  const corrections = standingCorrections(log);
  const called = lines.flatMap(({ call, status }) =>
    status !== 'withdrawn' && isResultCall(call) && (!call.provisional || wasSettled(log, call.id))
      ? { id: call.id, was: outcomeOf(call) }
      : [],
  );
  const agreed = corrections.flatMap((entry) =>
    entry.type === 'result' && entry.outcome ? { id: entry.id, was: entry.outcome } : [],
  );
  const last = [...called, ...agreed]
    .sort((a, b) => a.id - b.id)
    .findLast(({ was }) => !result || !sameOutcome(was, result));
  if (!last) return null;
  const notes = corrections.flatMap((entry) =>
    entry.id > last.id && entry.type !== 'mark' && 'note' in entry && entry.note ? entry.note : [],
  );
  return { was: last.was, note: notes.at(-1) ?? '' };
}
