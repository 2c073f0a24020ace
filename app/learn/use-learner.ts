import { useMemo } from 'react';
import { playerStore } from '@/lib/browser/storage/player-store';
import { currentLearner, progress } from '@/lib/browser/storage/progress-store';
import { chairsIn, rulesIn, settings } from '@/lib/browser/storage/settings';
import { Store } from '@/lib/browser/store';
import type { Learner } from '@/lib/coach/progress';
import type { Course } from '@/lib/games/course';
import type { Game } from '@/lib/games/game';
import type { Rules } from '@/lib/games/house-rules';
import { learnerRules } from '@/lib/players/chairs';
import { idOf } from '@/lib/players/players';
import { useStore } from '../ui/use-store';

/** Lessons start on the screen at each visit, so that no page opens the camera unasked. */
export const withRealCards = new Store(false);

export function useLearner(): Learner {
  const [saved, players] = [useStore(progress.state), useStore(playerStore)];
  return useMemo(() => currentLearner(saved, players), [saved, players]);
}

/** The house rules with the learner's own deal. On screen theirs is the near seat. */
export function useLearnerRules<R extends Rules>(game: Game<R>, { refereed = false } = {}): R {
  const chosen = useStore(settings);
  const [rules, chairs] = [rulesIn(chosen, game), chairsIn(chosen, game)];
  const [players, learner] = [useStore(playerStore), idOf(useLearner())];
  return useMemo(
    () => learnerRules(rules, chairs, players, learner, refereed),
    [rules, chairs, players, learner, refereed],
  );
}

/** The game's course, with its lessons as the house rules name them. */
export function useCourse(game: Game): Course {
  const rules = rulesIn(useStore(settings), game);
  const renamed = game.course.renamed?.(rules);
  const lessons = game.course.lessons.map((lesson) => ({ ...lesson, ...renamed?.[lesson.id] }));
  return { ...game.course, lessons };
}
