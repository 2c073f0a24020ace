import { useContext, useEffect, useEffectEvent, useState } from 'react';
import { Store } from '@/lib/browser/store';
import { misread, startCardLesson, stepDone, type CardLesson } from '@/lib/coach/card-lesson';
import { watchTable } from '@/lib/coach/pile-watch';
import { gameOf } from '@/lib/games/rules';
import { TaughtStyle } from '../../decks/pictures';
import { screensOf } from '../../games/screens-of';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';
import { CoachBubble } from '../coach-bubble';
import { SpotterView } from '../spotter-view';
import { withRealCards } from '../use-learner';
import { useSpotter } from '../use-spotter';
import type { Sitting } from './sitting';
import { StepsDone } from './steps-done';

export function WithCards({ lesson: { id }, rules, onMistake, onFinish }: Sitting) {
  const game = gameOf(rules);
  const { Deal, RealPiles } = screensOf(game);
  const spotter = useSpotter(game.deck);
  const names = useContext(TaughtStyle)?.names;
  const [store] = useState(() => new Store(startCardLesson(id, rules, names)));
  const lesson = useStore(store);
  const { steps, at, piles, said } = lesson;

  function change(how: (before: CardLesson) => CardLesson): void {
    const before = store.get();
    const after = how(before);
    store.set(after);
    after.mistakes.slice(before.mistakes.length).forEach(onMistake);
    if (after.at > before.at && after.at === after.steps.length) onFinish(after.said.words);
  }
  const look = useEffectEvent(change);
  useEffect(
    () =>
      spotter?.seen.subscribe((seen) => {
        if (seen) look((before) => watchTable(before, seen.spots, seen.t));
      }),
    [spotter],
  );

  // Where the camera might never see it, the learner's word is enough.
  const goal = steps.at(at)?.goal;
  const byTap = steps.at(at)?.orTap || ['tap', 'backs', 'faces', 'twin'].includes(goal ?? '');
  const wayOut = <Button onClick={() => withRealCards.set(false)}>Play on screen</Button>;
  return (
    <>
      <StepsDone done={at} of={steps.length} />
      <CoachBubble said={said} />
      <div className="grid flex-1 content-evenly items-center justify-items-center gap-x-6 gap-y-2 sm:grid-cols-[3fr_2fr]">
        {spotter && <SpotterView spotter={spotter} wayOut={wayOut} />}
        <div className="flex items-center gap-x-2 gap-y-3 sm:flex-col">
          <div role="group" aria-label="What the coach sees" className="flex shrink-0 gap-4">
            {id === game.course.lessons[0].id ? (
              <Deal
                rules={rules}
                className="w-[calc(var(--card)*2.1)] sm:w-[calc(var(--card)*2.8)]"
              />
            ) : (
              <RealPiles lesson={lesson} rules={rules} />
            )}
          </div>
          <div className="flex min-h-14 flex-wrap items-center justify-center gap-2 max-sm:w-28">
            {byTap && (
              <Button look="primary" large icon="check" onClick={() => change(stepDone)}>
                Done
              </Button>
            )}
            {piles.length > 0 && goal !== 'start' && (
              <Button onClick={() => change(misread)}>That’s not my card</Button>
            )}
          </div>
        </div>
      </div>
    </>
  );
}
