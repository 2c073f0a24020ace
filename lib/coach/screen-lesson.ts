import { oneByOne, type Position } from '../games/engine';
import type { Rules } from '../games/house-rules';
import { note, right, type Move, type Reply, type Ruling } from '../games/replies';
import { gameOf } from '../games/rules';
import type { Task } from '../games/tasks';

/** A lesson being played on the screen. */
export interface ScreenLesson {
  tasks: Task[];
  at: number;
  /** The table as it is shown. */
  position: Position;
  /** What the coach says now. A new object each time, even for the same words. */
  said: Reply;
  /** Wrong tries at this task. */
  misses: number;
  /** `solved`: the task is done and the learner has yet to move on. */
  stage: 'asking' | 'solved' | 'finished';
}

const CHEERS = ['Yes!', 'That’s it!', 'Well done!', 'You got it!'];

function asking(tasks: Task[], at: number, said = note(tasks[at].ask)): ScreenLesson {
  return { tasks, at, position: tasks[at].position, said, misses: 0, stage: 'asking' };
}

/** `rules` are those of the lesson's own game. */
export const startScreenLesson = (id: string, rules: Rules, seed: number): ScreenLesson =>
  asking(gameOf(rules).course.tasks(id, rules, seed), 0);

export type Attempt = Move | { type: 'answer'; answer: string };

/** What does the task. */
export function solutionOf(task: Task): Attempt {
  if (task.kind === 'move')
    return task.only ?? gameOf(task.position.rules).course.hint(task.position).move;
  const answer = Object.keys(task.replies).find((key) => task.replies[key].mood === 'right');
  return { type: 'answer', answer: answer ?? '' };
}

/** Null when the attempt has nothing to do with the task. */
function judged(task: Task, tried: Attempt): Ruling | null {
  if (task.kind !== 'move') return tried.type === 'answer' ? task.replies[tried.answer] : null;
  if (tried.type === 'answer') return null;
  const ruling = gameOf(task.position.rules).course.judge(task.position, tried);
  const short = ruling.after && task.only && oneByOne(tried).length < oneByOne(task.only).length;
  return short ? note(`That fits, but there’s more. ${task.ask}`) : ruling;
}

export function attempt(lesson: ScreenLesson, tried: Attempt): ScreenLesson {
  const { tasks, at } = lesson;
  const ruling = lesson.stage === 'asking' && judged(tasks[at], tried);
  if (!ruling) return lesson;
  const { after: position = lesson.position, ...answer } = ruling;
  if (answer.mood !== 'right') return { ...lesson, said: answer, misses: lesson.misses + 1 };

  const next = tasks.at(at + 1);
  if (next?.followsOn) return asking(tasks, at + 1, right(`${answer.words} ${next.ask}`.trim()));
  const out = position.outcome?.reason === 'out';
  const won = `${tried.type === 'slap' ? answer.words : 'No cards left.'} You win!`;
  const words = out ? won : `${CHEERS[at % CHEERS.length]} ${answer.words}`;
  return { ...lesson, position, said: right(words), stage: 'solved' };
}

export function moveOn(lesson: ScreenLesson): ScreenLesson {
  if (lesson.stage !== 'solved') return lesson;
  const at = lesson.at + 1;
  return at < lesson.tasks.length ? asking(lesson.tasks, at) : { ...lesson, at, stage: 'finished' };
}
