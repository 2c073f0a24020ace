import type { Card, ValueNames } from '../decks/deck';
import type { CardTalk } from '../games/course';
import type { Rules } from '../games/house-rules';
import { note, right, type Reply } from '../games/replies';
import { gameOf } from '../games/rules';
import type { Step } from '../games/tasks';
import type { Point } from '../vision/image/geometry';

export interface RealPile {
  centre: Point;
  top: Card;
  /** The top card was read surely enough to correct a card laid on it. */
  sure: boolean;
  sureSuit: boolean;
  /** Something has been over the pile since its top was last seen. */
  touched: boolean;
  /** A card that fits was glimpsed, so the next one may rightly lie on that. */
  glimpsed: boolean;
  /** A card that has to go back. Its mistake counts once the old top shows again. */
  stray: { card: Card; mistake?: string } | null;
  /** The coach has asked for a better look at it. */
  asked: boolean;
  seenAt: number;
}

/** A lesson being played with real cards. */
export interface CardLesson {
  rules: Rules;
  talk: CardTalk;
  steps: Step[];
  /** `steps.length` when it is finished. */
  at: number;
  piles: RealPile[];
  /** What the coach says now. A new object only when it is to be said again. */
  said: Reply;
  mistakes: string[];
}

/** `rules` are those of the lesson's own game, and `values` the names of a taught deck. */
export function startCardLesson(id: string, rules: Rules, values?: ValueNames): CardLesson {
  const { course } = gameOf(rules);
  const [steps, talk] = [course.steps(id, rules), course.talk(rules, values)];
  return { rules, talk, steps, at: 0, piles: [], said: note(steps[0].ask), mistakes: [] };
}

/** Goes on to the next step, with these words first. */
export function stepDone(lesson: CardLesson, praise = ''): CardLesson {
  const at = Math.min(lesson.at + 1, lesson.steps.length);
  return { ...lesson, at, said: right(`${praise} ${lesson.steps.at(at)?.ask ?? ''}`.trim()) };
}

/** The learner says that the coach has a card wrong. It takes the piles afresh, judging nothing. */
export function misread(lesson: CardLesson): CardLesson {
  const ask = 'Sorry, my mistake! Put the card down flat, and I’ll look again.';
  const again = lesson.piles.map((_, i): Step =>
    i ? { goal: 'second-pile', ask: 'And the other pile.' } : { goal: 'start', ask },
  );
  const steps = lesson.steps.toSpliced(lesson.at, 0, ...again);
  return { ...lesson, steps, piles: [], said: note(ask) };
}
