import { lastStallOutcome, type Outcome } from '../games/speed/outcome';
import type { AnyBook, Book } from './book';
import type { Prompt, ResultCall } from '../log/calls';
import { chanceOf, type Possibility } from './count';
import { valueAt } from './curve';
import type { Draft } from '../log/log';
import { candidates, type Candidate, type Standing } from './standing';
import { WIN } from './tuning';

export type Ending = Draft<ResultCall> | Draft<Prompt & { type: 'question' }>;

export const outChance = (counts: Possibility[]): number =>
  chanceOf(counts, ({ outcome }) => outcome);

export function question(
  reason: 'count-in-doubt' | 'last-card-in-doubt',
  likely: Candidate[],
): Ending {
  const offered = likely.filter(({ chance }) => chance >= 0.01).map(({ outcome }) => outcome);
  return { kind: 'call', type: 'question', reason, basis: 'unknown', likely: offered };
}

function wentOut(outcome: Outcome, counts: Possibility[], book: Book): Ending {
  const call = { kind: 'call', basis: 'deduced', provisional: false, ...outcome } as const;
  const bothOut = chanceOf(counts, ({ left }) => left.every((cards) => cards === 0)) > 0.5;
  const [first, second] = book.cards.slice(-2);
  return bothOut ? { ...call, marginMs: Math.abs(second.touchedAt - first.touchedAt) } : call;
}

/** A win when the count, the draw piles and the quiet agree; a question when they half agree. */
export function goingOut(
  book: Book,
  standing: Standing,
  counts: Possibility[],
  quietMs: number | 'gathered',
): Ending | null {
  const likely = candidates(counts, ({ outcome }) => outcome);
  if (likely.length === 0) return null;
  const [{ outcome, chance }] = likely;
  const queried = chanceOf(counts, ({ lastCard }) => lastCard?.type === 'query');

  if (quietMs === 'gathered') {
    if (chance >= WIN.gathered) return wentOut(outcome, counts, book);
  } else if (quietMs < WIN.askMs) {
    const backed = outcome.type === 'win' && standing.bareSince(outcome.seat) !== undefined;
    const waited = quietMs >= (backed ? WIN.withDrawPileMs : WIN.withoutDrawPileMs);
    const sure = chance - queried >= valueAt(WIN.needed, quietMs);
    return waited && sure ? wentOut(outcome, counts, book) : null;
  } else if (!book.sheet.question && chance - queried >= valueAt(WIN.needed, quietMs)) {
    return wentOut(outcome, counts, book);
  }

  const out = outChance(counts);
  if (out < WIN.ask) return null;
  const stalled = standing.sidePilesUsedUp === 'no' ? [] : lastStallCandidates(book, counts);
  const reason = queried > out / 2 ? 'last-card-in-doubt' : 'count-in-doubt';
  return question(reason, [...likely, ...stalled]);
}

/** Cards gathered near the end with no likely winner: better to ask than to say nothing. */
export function whoWon({ sheet: { cardsLeft } }: AnyBook): Ending {
  const likely = cardsLeft
    .map((_, seat) => seat)
    .sort((a, b) => cardsLeft[a] - cardsLeft[b])
    .map((seat): Outcome => ({ type: 'win', seat, reason: 'agreed' }));
  return { kind: 'call', type: 'question', reason: 'count-in-doubt', basis: 'unknown', likely };
}

const lastStallCandidates = ({ rules }: Book, counts: Possibility[]): Candidate[] =>
  candidates(counts, ({ left, outcome }) => (outcome ? null : lastStallOutcome(left, rules)));

/** The end of a game by a stall with no flips left. A win on fewer cards is never provisional. */
export function lastStall(book: Book, counts: Possibility[], certain: boolean): Ending | null {
  const likely = lastStallCandidates(book, counts);
  if (likely.length === 0) return null;
  const [{ outcome, chance }] = likely;
  const counted = book.rules.lastStall === 'draw' || chance >= WIN.fewerCards;
  if (!counted || (outcome.type === 'win' && !certain)) return question('count-in-doubt', likely);
  return {
    kind: 'call',
    basis: certain ? 'deduced' : 'unknown',
    provisional: !certain,
    ...outcome,
  };
}
