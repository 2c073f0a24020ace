import Dexie, { type ObservabilitySet } from 'dexie';

/**
 * Tells of each write to the database, from any tab. Returns the way to stop.
 * Dexie's `liveQuery` rests on the same event, but says nothing when the browser has no storage.
 */
export function onWrite({ name }: Dexie, listener: () => void): () => void {
  const heard = (parts: ObservabilitySet): void => {
    const ours = Object.keys(parts).some(
      (key) => key === 'all' || key.startsWith(`idb://${name}/`),
    );
    if (ours) Dexie.ignoreTransaction(listener);
  };
  Dexie.on('storagemutated', heard);
  return () => Dexie.on.storagemutated.unsubscribe(heard);
}
