import { happenedAt } from '../log/calls';
import type { Line } from '../log/lines';
import type { Scoresheet } from '../log/scoresheet';
import { laidCards, runsOf, type Run } from './statistics';
import type { Span, Timeline } from './timeline';

export const CLIP_MS = { shortest: 1000, longest: 60_000 };
const STRETCH_MS = 10_000;
/** What is shown before and after each kind of moment. */
const ROUND = { finish: [7000, 2500], run: [2000, 2000], call: [4000, 4000] };

/** The part of a game that a clip shows. */
export interface ClipMoment {
  span: Span;
  /** The call that it is about. */
  call?: number;
}

/** When the game was over. The players may have given their word long after the last card. */
export function finishedAt(sheet: Scoresheet): number | null {
  const { result } = sheet;
  if (!result) return null;
  return result.call === null ? (laidCards(sheet).at(-1)?.t ?? null) : result.t;
}

/** One that is too long keeps its end. */
function spanRound({ span }: Timeline, first: number, last: number, [before, after]: number[]) {
  const to = last + after;
  return { from: Math.max(span.from, first - before, to - CLIP_MS.longest), to };
}

export function finishOf(timeline: Timeline): ClipMoment | null {
  const [end, card] = [finishedAt(timeline.sheet), laidCards(timeline.sheet).at(-1)];
  if (end === null) return null;
  return { span: spanRound(timeline, Math.min(end, card?.touchedAt ?? end), end, ROUND.finish) };
}

/** The first of the longest. Null when nobody laid two cards in a row. */
export function longestRunOf(timeline: Timeline): (ClipMoment & Run) | null {
  const [run] = runsOf(timeline.sheet).sort((a, b) => b.cards - a.cards);
  if (!run || run.cards < 2) return null;
  return { ...run, span: spanRound(timeline, run.from, run.to, ROUND.run) };
}

export const momentOf = (timeline: Timeline, { call }: Line): ClipMoment => ({
  call: call.id,
  span: spanRound(timeline, happenedAt(call), happenedAt(call), ROUND.call),
});

/** A foul, a query, a lost race, or whatever the players' corrections have changed. */
export const isDisputed = ({ call, status, corrected }: Line): boolean =>
  corrected ||
  status === 'overturned' ||
  (status === 'stands' && ['foul', 'query', 'beaten'].includes(call.type));

/** Ten seconds from `t`, or else the game's last ten. */
export function stretchFrom({ span }: Timeline, t: number): Span {
  const to = Math.min(span.to, Math.max(span.from, t) + STRETCH_MS);
  return { from: Math.max(span.from, to - STRETCH_MS), to };
}

/** The stretch with one end moved. The other follows if the clip would be too short or too long. */
export function withEnd({ span }: Timeline, stretch: Span, end: keyof Span, t: number): Span {
  const { shortest, longest } = CLIP_MS;
  const within = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));
  if (end === 'from') {
    const from = within(t, span.from, span.to - shortest);
    return { from, to: within(stretch.to, from + shortest, from + longest) };
  }
  const to = within(t, span.from + shortest, span.to);
  return { from: within(stretch.from, to - longest, to - shortest), to };
}
