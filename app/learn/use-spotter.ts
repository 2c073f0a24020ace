import { useCallback } from 'react';
import { CardSpotter } from '@/lib/browser/worker/card-spotter';
import type { Deck } from '@/lib/decks/deck';
import { useOpened } from '../ui/use-opened';

/** Keeps the camera open for as long as the component is shown. Null at first. */
export function useSpotter(deck: Deck): CardSpotter | null {
  return useOpened(useCallback(() => new CardSpotter(deck), [deck]));
}
