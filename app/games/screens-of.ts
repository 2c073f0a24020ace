import type { Game } from '@/lib/games/game';
import { useGame, useTerms } from '../ui/table-terms';
import { SCREENS } from './list';
import type { Screens } from './screens';

export const screensOf = ({ id }: Game): Screens => SCREENS[id];

/** The screens of the game in hand, with its sentences under its rules. */
export function useScreens() {
  const [screens, { rules }] = [screensOf(useGame()), useTerms()];
  return { ...screens, says: screens.words(rules) };
}
