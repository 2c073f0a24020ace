import { useCallback } from 'react';
import { CardSpotter, type Spread } from '@/lib/browser/worker/card-spotter';
import type { AnyCard } from '@/lib/games/any-game';
import { useOpened } from '../ui/use-opened';

/** Keeps the camera open for as long as the component is shown. Null at first. */
export function useSpotter<C extends AnyCard>(spread: Spread<C>): CardSpotter<C> | null {
  return useOpened(useCallback(() => new CardSpotter(spread), [spread]));
}
