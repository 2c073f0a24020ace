import { useSyncExternalStore } from 'react';

function subscribe(changed: () => void): () => void {
  addEventListener('hashchange', changed);
  return () => removeEventListener('hashchange', changed);
}

/** What follows the address's `#`, which no server is sent. Null until React takes over. */
export function useFragment(): URLSearchParams | null {
  const hash = useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => null,
  );
  return hash === null ? null : new URLSearchParams(hash.slice(1));
}
