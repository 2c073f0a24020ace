import { useEffect, useEffectEvent, useState } from 'react';
import { hexalSpread, standardSpread } from '@/lib/browser/worker/card-spotter';
import { Store } from '@/lib/browser/store';
import { misread, startCardLesson, stepDone, type CardLesson } from '@/lib/coach/card-lesson';
import { watchTable } from '@/lib/coach/pile-watch';
import { cardOf } from '@/lib/coach/ranks';
import { isHexal, type AnyCard } from '@/lib/games/any-game';
import type { Card } from '@/lib/games/cards';
import { ATTRIBUTES, isHexalCard } from '@/lib/games/hexal';
import { Button } from '../../ui/button';
import { DealDiagram } from '../../ui/deal-diagram';
import { useDeckStyle } from '../../ui/hexal-card';
import { PlayingCard } from '../../ui/playing-card';
import { useStore } from '../../ui/use-store';
import { CoachBubble } from '../coach-bubble';
import { SpotterView } from '../spotter-view';
import { FittingRanks, RankWheel } from '../table/rank-guides';
import { TargetValues } from '../table/target-guides';
import { withRealCards } from '../use-learner';
import { useSpotter } from '../use-spotter';
import type { Sitting } from './lesson-screen';
import { StepsDone } from './steps-done';

function Target({ card }: { card: AnyCard | null }) {
  return (
    <div className="flex items-center gap-3">
      <PlayingCard key={card} card={card ?? 'empty'} className="learn-turn w-(--card)" />
      {card && isHexalCard(card) && <TargetValues target={card} attributes={ATTRIBUTES} />}
    </div>
  );
}

/** The card to find, or else the piles as the coach has read them. */
function Piles({ lesson: { steps, at, piles, rules } }: { lesson: CardLesson }) {
  const step = steps.at(at);
  const top = step?.goal === 'start' ? null : (piles.at(0)?.top ?? null);
  if (isHexal(rules)) return <Target card={top} />;
  if (piles.length > 1) {
    return piles
      .toSorted((a, b) => a.centre.x - b.centre.x)
      .map(({ top }, i) => (
        <div key={i} className="grid gap-2 text-2xl">
          <PlayingCard card={top} className="w-(--card)" />
          <FittingRanks top={top as Card} rules={rules} />
        </div>
      ));
  }
  const wanted = step?.goal === 'start' && step.rank ? cardOf(step.rank) : 'empty';
  return (
    <RankWheel
      top={top as Card | null}
      rules={rules}
      className="w-[calc(var(--card)*2)] sm:w-[calc(var(--card)*2.4)]"
    >
      <PlayingCard key={top} card={top ?? wanted} className="learn-turn w-[36cqw]" />
    </RankWheel>
  );
}

export function WithCards({ lesson: { id }, rules, onMistake, onFinish }: Sitting) {
  const spotter = useSpotter<AnyCard>(isHexal(rules) ? hexalSpread : standardSpread);
  const { names } = useDeckStyle();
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
  const byTap = goal === 'tap' || goal === 'backs' || goal === 'faces' || goal === 'twin';
  const wayOut = <Button onClick={() => withRealCards.set(false)}>Play on screen</Button>;
  return (
    <>
      <StepsDone done={at} of={steps.length} />
      <CoachBubble said={said} />
      <div className="grid flex-1 content-evenly items-center justify-items-center gap-x-6 gap-y-2 sm:grid-cols-[3fr_2fr]">
        {spotter && <SpotterView spotter={spotter} wayOut={wayOut} />}
        <div className="flex items-center gap-x-2 gap-y-3 sm:flex-col">
          <div role="group" aria-label="What the coach sees" className="flex shrink-0 gap-4">
            {id === 'deal' || id === 'hexal-deal' ? (
              <DealDiagram
                rules={rules}
                className="w-[calc(var(--card)*2.1)] sm:w-[calc(var(--card)*2.8)]"
              />
            ) : (
              <Piles lesson={lesson} />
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
