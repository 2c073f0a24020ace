'use client';

import { useSearchParams } from 'next/navigation';
import { useCallback, useSyncExternalStore } from 'react';
import { Footage } from '@/lib/browser/footage';
import { matchStore } from '@/lib/browser/match-store';
import { MatchFileError } from '@/lib/matches/file-error';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { refusalWords } from '../match-words';
import { useAnswer } from '../use-answer';
import { MatchReplay, type OpenedMatch } from './match-replay';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

async function fromLibrary(id: string): Promise<OpenedMatch | null> {
  const [match, stills, starts] = await Promise.all([
    matchStore.load(id),
    matchStore.stills(id),
    matchStore.pieceStarts(id),
  ]);
  const footage = new Footage(starts, (from) => matchStore.piece(id, from));
  return match && { match, stills, footage, stored: true, moment: null };
}

async function fromLink(fragment: string): Promise<OpenedMatch> {
  const { readLink } = await import('@/lib/matches/link');
  return { ...readLink(fragment), stills: [], footage: Footage.NONE, stored: false };
}

function troubleWords(error: unknown): string {
  if (error instanceof MatchFileError) return error.about('The link');
  return error
    ? refusalWords(error)
    : 'It is not in this browser’s library. To see a match from another device, import its file or open its shared link.';
}

/** Opens the match that the address names: by its id in the library, or whole in the fragment. */
export function ReplayLoader() {
  const id = useSearchParams().get('id');
  const fragment = useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => null,
  );
  const answer = useAnswer(
    useCallback(async () => {
      if (fragment === null) return undefined;
      const opened = await (id === null && fragment ? fromLink(fragment) : fromLibrary(id ?? ''));
      return opened && { opened, address: id ?? fragment };
    }, [id, fragment]),
  );

  if (answer?.value) return <MatchReplay key={answer.value.address} opened={answer.value.opened} />;
  if (!answer || (answer.value === undefined && !answer.error)) return null;
  return (
    <Notice title="This match can’t be opened" trouble className="m-auto">
      <p>{troubleWords(answer.error)}</p>
      <ButtonLink href="/matches/" className="mt-4">
        Go to the library
      </ButtonLink>
    </Notice>
  );
}
