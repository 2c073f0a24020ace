import { useEffect, useState } from 'react';
import { Store } from '@/lib/browser/store';
import { useStore } from './use-store';

/** Keeps what `open` makes for as long as the component is shown, then closes it. Null at first. */
export function useOpened<Thing extends { close(): void }>(open: () => Thing): Thing | null {
  const [held] = useState(() => new Store<Thing | null>(null));
  useEffect(() => {
    const thing = open();
    held.set(thing);
    return () => thing.close();
  }, [held, open]);
  return useStore(held);
}
