import { useCallback, useEffect, useState } from 'react';
import { deckDatabase } from '@/lib/browser/storage/deck-database';
import { onLocksChange } from '@/lib/browser/storage/match-lock';
import { matchStore } from '@/lib/browser/storage/match-store';
import { onWrite } from '@/lib/browser/storage/store-changes';
import { useSettled, type Settled } from './use-settled';

/** As `useSettled`, and asked again whenever any tab changes a match, deck or player, or takes a match. */
export function useStored<Value>(ask: () => Promise<Value>): Settled<Value> | null {
  const [changed, setChanged] = useState(() => Promise.resolve());
  useEffect(() => {
    const again = () => setChanged(Promise.resolve());
    const stops = [matchStore.database, deckDatabase].map((database) => onWrite(database, again));
    stops.push(onLocksChange(again), matchStore.players.subscribe(again));
    return () => stops.forEach((stop) => stop());
  }, []);
  return useSettled(useCallback(() => changed.then(ask), [ask, changed]));
}
