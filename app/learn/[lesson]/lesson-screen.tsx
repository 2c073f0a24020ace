'use client';

import { useState, useSyncExternalStore } from 'react';
import { deckInUse, styleOf } from '@/lib/browser/storage/bought-deck';
import { progress } from '@/lib/browser/storage/progress-store';
import { courseWith, type Lesson } from '@/lib/coach/lessons';
import type { Mistake } from '@/lib/coach/mistakes';
import { isHexal, type AnyRules } from '@/lib/games/any-game';
import { Button } from '../../ui/button';
import { HexalDeckStyle } from '../../ui/hexal-card';
import { useBoughtDeck } from '../../ui/use-bought-deck';
import { useStore } from '../../ui/use-store';
import { Stage } from '../stage';
import { useCourseRules, withRealCards } from '../use-learner';
import { Finished } from './finished';
import { OnScreen } from './on-screen';
import { WithCards } from './with-cards';

/** What both ways of playing a lesson are given. */
export interface Sitting {
  lesson: Lesson;
  rules: AnyRules;
  onMistake: (mistake: Mistake) => void;
  onFinish: (praise?: string) => void;
}

const never = () => () => {};

/** Real Hexal cards are read and named as the deck in use has them. */
function WithOwnDeck(sitting: Sitting) {
  const bought = useBoughtDeck();
  const deck = deckInUse(bought);
  return (
    <HexalDeckStyle value={deck && styleOf(deck)}>
      {(bought.loaded || !isHexal(sitting.rules)) && <WithCards {...sitting} />}
    </HexalDeckStyle>
  );
}

export function LessonScreen({ lesson }: { lesson: Lesson }) {
  const course = courseWith(lesson.id);
  const rules = useCourseRules(course);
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
    <Stage course={course} title={lesson.title} tools={tools}>
      {praise !== null ? (
        <Finished course={course} lesson={lesson} praise={praise} onAgain={again} />
      ) : (
        inBrowser && (real ? <WithOwnDeck {...sitting} /> : <OnScreen {...sitting} />)
      )}
    </Stage>
  );
}
