'use client';

import { useCallback, useState } from 'react';
import { deckDatabase } from '@/lib/browser/storage/deck-database';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { askToPersist } from '@/lib/browser/storage/persistence';
import { progress } from '@/lib/browser/storage/progress-store';
import { settings } from '@/lib/browser/storage/settings';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useStore } from '../../ui/use-store';
import { useStored } from '../use-stored';
import { backUp, type Outcome } from './transfers';

export const RISK_WORDS =
  'The browser has not promised to keep your matches, stars and taught decks. Safari clears a site after seven days without a visit, and any browser may when it is short of room.';

/** Whether there is something to lose, in a browser that has refused to keep it for good. */
export function useAtRisk(): boolean {
  const { learners } = useStore(progress.state);
  const stars = learners.some(({ lessons }) => Object.keys(lessons).length > 0);
  const ask = useCallback(async () => {
    const stored = (await matchLibrary.count()) + (await deckDatabase.decks.count());
    return (stars || stored > 0) && !(await askToPersist());
  }, [stars]);
  return useStored(ask)?.value ?? false;
}

/** Stays until it is answered. After that, only the library's panel of files says so. */
export function BackupNotice({ className = '' }: { className?: string }) {
  const { warned } = useStore(settings);
  const atRisk = useAtRisk();
  const [outcome, setOutcome] = useState<Outcome | 'packing' | null>(null);
  if (warned || !atRisk) return null;

  async function save(): Promise<void> {
    setOutcome('packing');
    setOutcome(await backUp());
  }
  const said = outcome === 'packing' ? null : outcome;
  return (
    <Notice title="This browser may clear your data" className={`max-w-none! ${className}`}>
      <p>{RISK_WORDS}</p>
      <div className="mt-3 flex flex-wrap gap-2">
        <Button disabled={outcome === 'packing'} onClick={save}>
          Save a backup
        </Button>
        <Button look="quiet" onClick={() => settings.update({ warned: true })}>
          Got it
        </Button>
      </div>
      {said && (
        <p className={`mt-3 font-medium ${said.trouble ? 'text-foul' : 'text-ink'}`}>
          {said.words}
        </p>
      )}
    </Notice>
  );
}
