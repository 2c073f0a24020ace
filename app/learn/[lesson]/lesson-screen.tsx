'use client';

import { useState, useSyncExternalStore } from 'react';
import { progress } from '@/lib/browser/progress-store';
import type { Lesson } from '@/lib/coach/lessons';
import type { Mistake } from '@/lib/coach/mistakes';
import type { HouseRules } from '@/lib/games/speed';
import { Button } from '../../ui/button';
import { useStore } from '../../ui/use-store';
import { Stage } from '../stage';
import { useLearnerRules, withRealCards } from '../use-learner';
import { Finished } from './finished';
import { OnScreen } from './on-screen';
import { WithCards } from './with-cards';

/** What both ways of playing a lesson are given. */
export interface Sitting {
  lesson: Lesson;
  rules: HouseRules;
  onMistake: (mistake: Mistake) => void;
  onFinish: (praise?: string) => void;
}

const never = () => () => {};

export function LessonScreen({ lesson }: { lesson: Lesson }) {
  const rules = useLearnerRules();
  const real = useStore(withRealCards);
  // The cards are drawn by chance, so the built page can't hold them.
  const inBrowser = useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
  const [clean, setClean] = useState(true);
  const [praise, setPraise] = useState<string | null>(null);

  const sitting: Sitting = {
    lesson,
    rules,
    onMistake(mistake) {
      progress.slip(mistake);
      setClean(false);
    },
    onFinish(words = '') {
      progress.finish(lesson.id, clean);
      setPraise(words);
    },
  };
  function again(): void {
    setClean(true);
    setPraise(null);
  }

  const tools = praise === null && (
    <Button icon={real ? 'cards' : 'camera'} onClick={() => withRealCards.set(!real)}>
      {real ? 'On screen' : 'Real cards'}
    </Button>
  );
  return (
    <Stage title={lesson.title} tools={tools}>
      {praise !== null ? (
        <Finished lesson={lesson} praise={praise} onAgain={again} />
      ) : (
        inBrowser && (real ? <WithCards {...sitting} /> : <OnScreen {...sitting} />)
      )}
    </Stage>
  );
}
