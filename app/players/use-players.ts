import { useEffect } from 'react';
import { matchStore } from '@/lib/browser/storage/match-store';
import { playerStore } from '@/lib/browser/storage/player-store';
import type { Players } from '@/lib/players/players';
import { useStore } from '../ui/use-store';

/** The whole list. Opening the library adds those who are so far only in its matches. */
export function usePlayers(): Players {
  useEffect(() => void matchStore.database.open().catch(() => {}), []);
  return useStore(playerStore);
}
