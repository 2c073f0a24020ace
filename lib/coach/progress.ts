import { cardsDealt, maxHandicap, type HouseRules } from '../games/speed';
import { isCardCall } from '../log/calls';
import type { Scoresheet } from '../log/fold';
import type { Seat } from '../players/players';
import type { Course, Lesson } from './lessons';
import { isMistake, mistakeOf, MISTAKES, type Mistake } from './mistakes';

/** One player's learning. Times are milliseconds since 1970. */
export interface Learner extends Seat {
  /** By lesson: when it was last finished, and last finished with no mistake. */
  lessons: Record<string, { doneAt: number; cleanAt: number | null }>;
  /** The latest mistakes in lessons and practice, oldest first. */
  slips: { kind: string; at: number }[];
}

/** A game that the learner played with real cards. */
export interface RefereedGame {
  at: number;
  rules: HouseRules;
  sheet: Scoresheet;
  seat: number;
  rival: string;
}

const SLIPS_KEPT = 500;
const RECENT_GAMES = 5;

export const newLearner = (name: string): Learner => ({ name, lessons: {}, slips: [] });

export const withSlip = (learner: Learner, kind: Mistake, at: number): Learner => ({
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
export function foulsIn({ sheet, seat, rules }: RefereedGame): Mistake[] {
  return sheet.lines.flatMap(({ call, status }) => {
    if (status !== 'stands' || !isCardCall(call) || call.type !== 'foul') return [];
    if (call.seat !== seat || !call.card || !call.on || call.reason === 'overruled') return [];
    return call.reason === 'two-at-once' ? call.reason : mistakeOf(call.card, call.on, [], rules);
  });
}

export interface MistakeCount {
  kind: Mistake;
  learning: number;
  refereed: number;
  /** Those made since its drill was last done cleanly. */
  open: number;
}

/** Each kind of mistake that was made, the one most worth a drill first. */
export function countMistakes(learner: Learner, games: readonly RefereedGame[]): MistakeCount[] {
  const fouls = games.flatMap((game) => foulsIn(game).map((kind) => ({ kind, at: game.at })));
  const kinds = new Set([...learner.slips, ...fouls].map(({ kind }) => kind).reverse());
  const counts = [...kinds].filter(isMistake).map((kind) => {
    const [learning, refereed] = [learner.slips, fouls].map((all) =>
      all.filter((slip) => slip.kind === kind),
    );
    const curedAt = learner.lessons[MISTAKES[kind].drill]?.cleanAt ?? -Infinity;
    const open = [...learning, ...refereed].filter(({ at }) => at > curedAt).length;
    return { kind, learning: learning.length, refereed: refereed.length, open };
  });
  return counts.sort((a, b) => b.open - a.open);
}

export interface FairDeal {
  rival: string;
  /** Cards moved to the learner's share: negative when they should have fewer. */
  handicap: number;
  /** How many games it rests on. */
  games: number;
}

/**
 * Shares out the cards as the two players got rid of them in their last few finished games, so
 * that at the same pace both would go out together. `games` come newest first.
 */
export function fairDeal(games: readonly RefereedGame[], rules: HouseRules): FairDeal | null {
  const finished = games.filter(({ sheet }) => sheet.result);
  const rival = finished.at(0)?.rival;
  const recent = finished.filter((game) => game.rival === rival).slice(0, RECENT_GAMES);
  const played = (own: boolean): number =>
    recent
      .flatMap(({ sheet, seat, rules }) =>
        cardsDealt(rules).flatMap((dealt, i) =>
          (i === seat) === own ? dealt - sheet.cardsLeft[i] : [],
        ),
      )
      .reduce((sum, cards) => sum + cards, 0);
  const [own, other] = [played(true), played(false)];
  if (rival === undefined || own + other === 0) return null;
  const [share] = cardsDealt({ ...rules, handicap: 0 });
  const most = maxHandicap(rules.sidePileSize);
  const handicap = Math.round((share * (own - other)) / (own + other));
  return { rival, handicap: Math.max(-most, Math.min(most, handicap)) || 0, games: recent.length };
}
