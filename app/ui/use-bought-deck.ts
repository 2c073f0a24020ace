import { useEffect } from 'react';
import { boughtDeck, type BoughtDeckState } from '@/lib/browser/storage/bought-deck';
import { useStore } from './use-store';

export function useBoughtDeck(): BoughtDeckState {
  useEffect(() => void boughtDeck.load(), []);
  return useStore(boughtDeck.state);
}
