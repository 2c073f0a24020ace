import { useEffect } from 'react';
import { taughtHexal, type TaughtDeckState } from '@/lib/browser/storage/taught-hexal';
import { useStore } from '../../ui/use-store';

export function useTaughtDeck(): TaughtDeckState {
  useEffect(() => void taughtHexal.load(), []);
  return useStore(taughtHexal.state);
}
