import { isHexal, type AnyRules } from '../games/any-game';
import type { AnyGame } from './any-game';
import { note, right, type Answer } from './explanations';
import { hexalTasks } from './hexal/screen-scripts';
import type { HexalLessonId, LessonId, SpeedLessonId } from './lessons';
import { screenTasks } from './screen-scripts';
import { judgeAttempt, type Attempt, type Task } from './tasks';

/** A lesson being played on the screen. */
export interface ScreenLesson {
  tasks: Task[];
  at: number;
  /** The table as it is shown. */
  game: AnyGame;
  /** What the coach says now. A new object each time, even for the same words. */
  said: Answer;
  /** Wrong tries at this task. */
  misses: number;
  /** `solved`: the task is done and the learner has yet to move on. */
  stage: 'asking' | 'solved' | 'finished';
}

const CHEERS = ['Yes!', 'That’s it!', 'Well done!', 'You got it!'];

function asking(tasks: Task[], at: number, said = note(tasks[at].ask)): ScreenLesson {
  return { tasks, at, game: tasks[at].game, said, misses: 0, stage: 'asking' };
}

/** `rules` are those of the lesson's own game. */
export function startScreenLesson(id: LessonId, rules: AnyRules, seed: number): ScreenLesson {
  const tasks = isHexal(rules)
    ? hexalTasks(id as HexalLessonId, rules, seed)
    : screenTasks(id as SpeedLessonId, rules, seed);
  return asking(tasks, 0);
}

export function attempt(lesson: ScreenLesson, tried: Attempt): ScreenLesson {
  const { tasks, at } = lesson;
  const ruling = lesson.stage === 'asking' && judgeAttempt(tasks[at], tried);
  if (!ruling) return lesson;
  const { after: game = lesson.game, ...answer } = ruling;
  if (answer.mood !== 'right') return { ...lesson, said: answer, misses: lesson.misses + 1 };

  const next = tasks.at(at + 1);
  if (next?.followsOn) return asking(tasks, at + 1, right(`${answer.words} ${next.ask}`.trim()));
  const out = game.outcome?.reason === 'out';
  const words = out ? 'No cards left. You win!' : `${CHEERS[at % CHEERS.length]} ${answer.words}`;
  return { ...lesson, game, said: right(words), stage: 'solved' };
}

export function moveOn(lesson: ScreenLesson): ScreenLesson {
  if (lesson.stage !== 'solved') return lesson;
  const at = lesson.at + 1;
  return at < lesson.tasks.length ? asking(lesson.tasks, at) : { ...lesson, at, stage: 'finished' };
}
