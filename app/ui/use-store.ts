import { useSyncExternalStore } from 'react';
import type { Store } from '@/lib/browser/store';

/** The store's value, kept fresh. The built page shows its first value until React takes over. */
export function useStore<Value>(store: Store<Value>): Value {
  return useSyncExternalStore(store.subscribe, store.get, () => store.first);
}
