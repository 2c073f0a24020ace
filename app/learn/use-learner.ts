import { useMemo } from 'react';
import { playerStore } from '@/lib/browser/storage/player-store';
import { currentLearner, progress } from '@/lib/browser/storage/progress-store';
import { settings } from '@/lib/browser/storage/settings';
import { Store } from '@/lib/browser/store';
import type { Course } from '@/lib/coach/lessons';
import type { Learner } from '@/lib/coach/progress';
import type { AnyRules } from '@/lib/games/any-game';
import type { HouseRules } from '@/lib/games/speed';
import { rulesFor } from '@/lib/players/chairs';
import { idOf } from '@/lib/players/players';
import { useStore } from '../ui/use-store';

/** Lessons start on the screen at each visit, so that no page opens the camera unasked. */
export const withRealCards = new Store(false);

export function useLearner(): Learner {
  const [saved, players] = [useStore(progress.state), useStore(playerStore)];
  return useMemo(() => currentLearner(saved, players), [saved, players]);
}

/** The house rules with the learner's own deal. On screen theirs is the near seat. */
export function useLearnerRules(): HouseRules {
  const { rules, chairs } = useStore(settings);
  const [players, learner] = [useStore(playerStore), idOf(useLearner())];
  return useMemo(
    () => rulesFor(rules, chairs, players, learner),
    [rules, chairs, players, learner],
  );
}

export function useCourseRules({ game }: Course): AnyRules {
  const [speed, { hexalRules }] = [useLearnerRules(), useStore(settings)];
  return game === 'hexal' ? hexalRules : speed;
}
