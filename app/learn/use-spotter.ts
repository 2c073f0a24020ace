import { useEffect, useState } from 'react';
import { CardSpotter, type Spread } from '@/lib/browser/card-spotter';
import { Store } from '@/lib/browser/store';
import type { AnyCard } from '@/lib/games/any-game';
import { useStore } from '../ui/use-store';

/** Keeps the camera open for as long as the component is shown. Null at first. */
export function useSpotter<C extends AnyCard>(spread: Spread<C>): CardSpotter<C> | null {
  const [held] = useState(() => new Store<CardSpotter<C> | null>(null));
  useEffect(() => {
    const spotter = new CardSpotter(spread);
    held.set(spotter);
    return () => spotter.close();
  }, [held, spread]);
  return useStore(held);
}
