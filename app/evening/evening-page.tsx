'use client';

import Link from 'next/link';
import { useRouter, useSearchParams } from 'next/navigation';
import { useState } from 'react';
import { eveningStore } from '@/lib/browser/storage/evening-store';
import { settings } from '@/lib/browser/storage/settings';
import { membersOf, type Evening } from '@/lib/evening/evening';
import { ORDER_NAMES } from '@/lib/evening/words';
import { allOf } from '@/lib/log';
import { whenWords } from '../matches/match-words';
import { usePlayers } from '../players/use-players';
import { Button, ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { useStore } from '../ui/use-store';
import { EveningPanel } from './evening-panel';
import { StartForm } from './start-form';
import { useEveningTable, useTonight } from './use-evening';

const SHOWN = 5;

const TROUBLES = {
  'no-storage': 'This browser keeps the evening only until the page is closed.',
  newer: 'A newer Speed Referee has saved evenings here. Update, or this one will not be kept.',
  damaged: 'The saved evenings could not be read. Their matches are still under Matches.',
};

const eveningAddress = ({ id }: Evening): string => `/evening/?id=${encodeURIComponent(id)}`;

function Earlier({ evenings }: { evenings: Evening[] }) {
  const players = usePlayers();
  const [all, setAll] = useState(false);
  if (evenings.length === 0) return null;
  return (
    <section aria-label="Other evenings" className="grid grid-cols-1 gap-2">
      <h2 className="px-1 text-2xl">Other evenings</h2>
      <ul className="grid grid-cols-1 gap-2">
        {evenings.slice(0, all ? undefined : SHOWN).map((evening) => (
          <li key={evening.id}>
            <Link
              href={eveningAddress(evening)}
              prefetch={false}
              className="block rounded-2xl border border-line bg-surface p-3 wrap-anywhere hover:border-ink"
            >
              <span className="block font-semibold">{whenWords(evening)}</span>{' '}
              <span className="text-sm text-muted">
                {ORDER_NAMES[evening.order]} ·{' '}
                {allOf(membersOf(evening, players).map(({ name }) => name))}
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {!all && evenings.length > SHOWN && <Button onClick={() => setAll(true)}>Show all</Button>}
    </section>
  );
}

/** The evening that the address names, or else the one that is on, or else the way to begin one. */
export function EveningPage() {
  const [id, router] = [useSearchParams().get('id'), useRouter()];
  const [evenings, tonight] = [useStore(eveningStore), useTonight()];
  useEveningTable(null);
  const shown = id === null ? tonight : evenings.find((evening) => evening.id === id);
  const { trouble } = eveningStore.saved;
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h1 className="px-1 text-3xl lg:text-4xl">
          {shown && shown !== tonight ? whenWords(shown) : shown ? 'Tonight' : 'An evening'}
        </h1>
        {id !== null && shown !== tonight ? (
          <ButtonLink href="/evening/">{tonight ? 'Tonight' : 'A new evening'}</ButtonLink>
        ) : (
          <ButtonLink href="/players/" icon="list">
            All-time records
          </ButtonLink>
        )}
      </div>
      {trouble && <Notice title={TROUBLES[trouble]} trouble />}
      {id !== null && !shown && <Notice title="That evening is not in this browser" trouble />}
      {shown ? (
        <EveningPanel
          key={shown.id}
          evening={shown}
          onEnded={() => router.replace(eveningAddress(shown))}
          toTable={
            <ButtonLink
              href="/referee/"
              look="primary"
              icon="camera"
              onClick={() => settings.update({ game: shown.game })}
            >
              Go to the table
            </ButtonLink>
          }
        />
      ) : (
        id === null && <StartForm />
      )}
      <Earlier evenings={evenings.filter((evening) => evening !== shown).reverse()} />
    </div>
  );
}
