import { useMemo } from 'react';
import { currentLearner, progress } from '@/lib/browser/progress-store';
import { settings } from '@/lib/browser/settings';
import { Store } from '@/lib/browser/store';
import type { Course } from '@/lib/coach/lessons';
import type { Learner } from '@/lib/coach/progress';
import type { AnyRules } from '@/lib/games/any-game';
import type { HouseRules } from '@/lib/games/speed';
import { playerKey } from '@/lib/matches/match';
import { useStore } from '../ui/use-store';

/** Lessons start on the screen at each visit, so that no page opens the camera unasked. */
export const withRealCards = new Store(false);

export const useLearner = (): Learner => currentLearner(useStore(progress.state));

/** The seat that has this name at the real table, or else the near one. */
export const seatAtTable = (name: string, names: readonly string[]): number =>
  name && playerKey(names[1]) === playerKey(name) ? 1 : 0;

/** The house rules from the learner's side of the table: on screen theirs is the near seat. */
export function useLearnerRules(): HouseRules {
  const { rules, names } = useStore(settings);
  const far = seatAtTable(useLearner().name, names) === 1;
  return useMemo(() => (far ? { ...rules, handicap: 0 - rules.handicap } : rules), [rules, far]);
}

export function useCourseRules({ game }: Course): AnyRules {
  const [speed, { hexalRules }] = [useLearnerRules(), useStore(settings)];
  return game === 'hexal' ? hexalRules : speed;
}
