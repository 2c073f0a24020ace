import { useEffect } from 'react';
import { chairsAt } from '@/lib/browser/session/chosen-table';
import { matchStore } from '@/lib/browser/storage/match-store';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
import type { Rules } from '@/lib/games/house-rules';
import type { Chair } from '@/lib/players/chairs';
import type { Players } from '@/lib/players/players';
import { useStore } from '../ui/use-store';

/** The whole list. Opening the library adds those who are so far only in its matches. */
export function usePlayers(): Players {
  useEffect(() => void matchStore.database.open().catch(() => {}), []);
  return useStore(playerStore);
}

/** Who is to sit at a table with these rules, by place. */
export const useChairs = (rules: Rules): Chair[] =>
  chairsAt(rules, useStore(settings), useStore(playerStore));
