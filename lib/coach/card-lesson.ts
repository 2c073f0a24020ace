import { isHexal, type AnyCard, type AnyRules } from '../games/any-game';
import type { ValueNames } from '../games/hexal';
import { talkOf, type CardTalk } from './any-game';
import { cardSteps, type Step } from './card-scripts';
import { note, right, type Answer } from './explanations';
import { hexalSteps } from './hexal/card-scripts';
import type { HexalLessonId, LessonId, SpeedLessonId } from './lessons';
import type { Mistake } from './mistakes';
import type { Point } from './spots';

export interface RealPile {
  centre: Point;
  top: AnyCard;
  /** The top card was read surely enough to correct a card laid on it. */
  sure: boolean;
  sureSuit: boolean;
  /** Something has been over the pile since its top was last seen. */
  touched: boolean;
  /** A card that fits was glimpsed, so the next one may rightly lie on that. */
  glimpsed: boolean;
  /** A card that has to go back. Its mistake counts once the old top shows again. */
  stray: { card: AnyCard; mistake?: Mistake } | null;
  /** The coach has asked for a better look at it. */
  asked: boolean;
  seenAt: number;
}

/** A lesson being played with real cards. */
export interface CardLesson {
  rules: AnyRules;
  talk: CardTalk;
  steps: Step[];
  /** `steps.length` when it is finished. */
  at: number;
  piles: RealPile[];
  /** What the coach says now. A new object only when it is to be said again. */
  said: Answer;
  mistakes: Mistake[];
}

/** `rules` are those of the lesson's own game, and `values` the names of a taught Hexal deck. */
export function startCardLesson(id: LessonId, rules: AnyRules, values?: ValueNames): CardLesson {
  const steps = isHexal(rules)
    ? hexalSteps(id as HexalLessonId, rules)
    : cardSteps(id as SpeedLessonId, rules);
  const talk = talkOf(rules, values);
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
