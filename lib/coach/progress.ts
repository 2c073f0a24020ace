import type { Course, Lesson, RefereedGame } from '../games/course';
import { gameOf } from '../games/rules';
import { isCardCall } from '../log/calls';
import type { Seat } from '../players/players';

/** One player's learning. Times are milliseconds since 1970. */
export interface Learner extends Seat {
  /** By lesson: when it was last finished, and last finished with no mistake. */
  lessons: Record<string, { doneAt: number; cleanAt: number | null }>;
  /** The latest mistakes in lessons and practice, oldest first. */
  slips: { kind: string; at: number }[];
}

const SLIPS_KEPT = 500;

export const newLearner = (name: string): Learner => ({ name, lessons: {}, slips: [] });

export const withSlip = (learner: Learner, kind: string, at: number): Learner => ({
  ...learner,
  slips: [...learner.slips, { kind, at }].slice(-SLIPS_KEPT),
});

export function withLessonDone(learner: Learner, id: string, clean: boolean, at: number): Learner {
  const cleanAt = clean ? at : (learner.lessons[id]?.cleanAt ?? null);
  return { ...learner, lessons: { ...learner.lessons, [id]: { doneAt: at, cleanAt } } };
}

/** One learner with all that two records of them hold. */
export function mergedLearner(ours: Learner, theirs: Learner): Learner {
  const lessons = { ...theirs.lessons, ...ours.lessons };
  for (const [id, their] of Object.entries(theirs.lessons)) {
    const our = lessons[id];
    const cleanAt = (their.cleanAt ?? -1) > (our.cleanAt ?? -1) ? their.cleanAt : our.cleanAt;
    lessons[id] = { ...our, doneAt: Math.max(our.doneAt, their.doneAt), cleanAt };
  }
  const unknown = theirs.slips.filter(
    (their) => !ours.slips.some(({ kind, at }) => kind === their.kind && at === their.at),
  );
  const slips = [...unknown, ...ours.slips].sort((a, b) => a.at - b.at).slice(-SLIPS_KEPT);
  return { ...theirs, ...ours, lessons, slips };
}

export const nextLesson = ({ lessons }: Learner, course: Course): Lesson | undefined =>
  course.lessons.find(({ id }) => !lessons[id]);

/** The player's fouls that still stand. A query, a lost race or an overruled call is no mistake. */
export function foulsIn({ sheet, seat, rules }: RefereedGame): string[] {
  return sheet.lines.flatMap(({ call, status }) => {
    if (status !== 'stands' || !isCardCall(call) || call.type !== 'foul') return [];
    if (call.seat !== seat || !call.card || !call.on || call.reason === 'overruled') return [];
    if (call.reason === 'two-at-once') return call.reason;
    return gameOf(rules).course.talk(rules).explain(call.card, call.on, []).mistake ?? [];
  });
}

export interface MistakeCount {
  kind: string;
  learning: number;
  refereed: number;
  /** Those made since its drill was last done cleanly. */
  open: number;
}

/** Each of a course's mistakes that was made, the one most worth a drill first. */
export function countMistakes(
  learner: Learner,
  games: readonly RefereedGame[],
  { mistakes }: Course,
): MistakeCount[] {
  const fouls = games.flatMap((game) => foulsIn(game).map((kind) => ({ kind, at: game.at })));
  const kinds = new Set([...learner.slips, ...fouls].map(({ kind }) => kind).reverse());
  const known = [...kinds].filter((kind) => Object.hasOwn(mistakes, kind));
  const counts = known.map((kind) => {
    const [learning, refereed] = [learner.slips, fouls].map((all) =>
      all.filter((slip) => slip.kind === kind),
    );
    const curedAt = learner.lessons[mistakes[kind].drill]?.cleanAt ?? -Infinity;
    const open = [...learning, ...refereed].filter(({ at }) => at > curedAt).length;
    return { kind, learning: learning.length, refereed: refereed.length, open };
  });
  return counts.sort((a, b) => b.open - a.open);
}
