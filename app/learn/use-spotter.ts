import { useEffect, useState } from 'react';
import { CardSpotter } from '@/lib/browser/card-spotter';
import { Store } from '@/lib/browser/store';
import { useStore } from '../ui/use-store';

/** Keeps the camera open for as long as the component is shown. Null at first. */
export function useSpotter(): CardSpotter | null {
  const [held] = useState(() => new Store<CardSpotter | null>(null));
  useEffect(() => {
    const spotter = new CardSpotter();
    held.set(spotter);
    return () => spotter.close();
  }, [held]);
  return useStore(held);
}
