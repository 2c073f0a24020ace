import { useCallback, useEffect, useState } from 'react';
import { EveningTable, type Sitting } from '@/lib/browser/session/evening-table';
import { eveningGames } from '@/lib/browser/storage/evening-games';
import { eveningStore, now } from '@/lib/browser/storage/evening-store';
import { tonight, type Evening } from '@/lib/evening/evening';
import { useStored } from '../matches/use-stored';
import { useStore } from '../ui/use-store';

export const useTonight = (): Evening | undefined => tonight(useStore(eveningStore), now());

export const useEveningGames = (evening: Evening) =>
  useStored(useCallback(() => eveningGames(evening), [evening]));

/** Keeps the next pair in the chairs while the page is open, and gives the words for whose turn it is. */
export function useEveningTable(sitting: Sitting | null): string | null {
  const [table] = useState(() => new EveningTable());
  useEffect(() => table.follow(sitting), [table, sitting]);
  return useStore(table.words);
}
