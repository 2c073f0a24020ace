import { useEffect, useRef, useState } from 'react';
import { newSeed } from '@/lib/browser/session/practice-table';
import { BOTS } from '@/lib/coach/practice';
import { attempt, moveOn, solutionOf, startScreenLesson } from '@/lib/coach/screen-lesson';
import type { Attempt } from '@/lib/coach/screen-lesson';
import { gameOf } from '@/lib/games/rules';
import { screensOf } from '../../games/screens-of';
import { Button } from '../../ui/button';
import { CoachBubble } from '../coach-bubble';
import { CardTable } from '../table/card-table';
import { usePatience } from '../use-patience';
import { DealMat } from './deal-mat';
import type { Sitting } from './sitting';
import { StepsDone } from './steps-done';

/** After this long, or this many wrong tries, the answer lights up. */
const HELP_MS = 12_000;
const HELP_MISSES = 2;

export function OnScreen({ lesson, rules, onMistake, onFinish }: Sitting) {
  const [state, setState] = useState(() => startScreenLesson(lesson.id, rules, newSeed()));
  const bubble = useRef<HTMLDivElement>(null);
  const { tasks, at, position, said, misses, stage } = state;
  const task = tasks[at];
  const slow = usePatience(said, HELP_MS);
  const helping = stage === 'asking' && (slow || misses >= HELP_MISSES || tasks[0].kind === 'deal');
  const hint = helping ? solutionOf(task) : null;
  const scene = tasks.findLastIndex(({ followsOn }, i) => i <= at && !followsOn);
  // The button that had the keyboard has gone with the last scene.
  useEffect(() => bubble.current?.focus({ preventScroll: true }), [scene, task.kind]);

  function tryIt(tried: Attempt): void {
    const next = attempt(state, tried);
    if (next !== state && next.said.mistake) onMistake(next.said.mistake);
    setState(next);
  }
  function goOn(): void {
    const next = moveOn(state);
    if (next.stage === 'finished') onFinish();
    else setState(next);
  }

  const nextButton = stage === 'solved' && (
    <Button look="primary" large icon="forward" autoFocus className="px-12!" onClick={goOn}>
      Next
    </Button>
  );
  const answers =
    task.kind === 'question' &&
    Object.keys(task.replies).map((answer) => {
      const { className = '', ...button } = screensOf(gameOf(rules)).answer(answer, task.position);
      const lit = hint?.type === 'answer' && hint.answer === answer;
      return (
        <Button
          key={answer}
          {...button}
          className={`${className} ${lit ? 'learn-beckon rounded-full!' : ''}`}
          onClick={() => tryIt({ type: 'answer', answer })}
        />
      );
    });

  return (
    <>
      <StepsDone done={at + (stage === 'solved' ? 1 : 0)} of={tasks.length} />
      <CoachBubble ref={bubble} said={said} />
      {task.kind === 'deal' ? (
        <DealMat task={task} onTap={(answer) => tryIt({ type: 'answer', answer })} />
      ) : (
        <CardTable
          key={scene}
          position={position}
          props={task.props}
          rival={BOTS[0]}
          hint={hint?.type === 'answer' ? null : hint}
          onMove={tryIt}
          instead={nextButton || answers}
        />
      )}
    </>
  );
}
