'use client';

import { useSearchParams } from 'next/navigation';
import { useCallback, useSyncExternalStore } from 'react';
import { Footage } from '@/lib/browser/recording/footage';
import { matchStore } from '@/lib/browser/storage/match-store';
import { LibraryMatch, LinkedMatch } from '@/lib/browser/storage/open-match';
import { MatchFileError } from '@/lib/matches/file-error';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { refusalWords } from '../match-words';
import { useSettled } from '../use-settled';
import { MatchReplay, type OpenedMatch } from './match-replay';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

/** The `key` changes when another match is opened, and not when this one is corrected. */
type Keyed = OpenedMatch & { key: string };

async function fromLibrary(id: string): Promise<Keyed | null> {
  const [found, stills, starts] = await Promise.all([
    matchStore.find(id),
    matchStore.stills(id),
    matchStore.pieceStarts(id),
  ]);
  if (!found) return null;
  const footage = new Footage(starts, (from) => matchStore.piece(id, from));
  const open = new LibraryMatch(found.match, found.binned);
  return { key: id, open, stills, footage, moment: null };
}

async function fromLink(fragment: string): Promise<Keyed> {
  const { readLink, withMatchInLink } = await import('@/lib/matches/link');
  const { match, moment } = await readLink(fragment);
  const open = new LinkedMatch(match, (corrected) =>
    history.replaceState(null, '', `#${withMatchInLink(fragment, corrected)}`),
  );
  const key = JSON.stringify([match.id, moment]);
  return { key, open, stills: [], footage: Footage.NONE, moment };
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
  const answer = useSettled(
    useCallback(async () => {
      if (fragment === null) return undefined;
      return id === null && fragment ? fromLink(fragment) : fromLibrary(id ?? '');
    }, [id, fragment]),
  );

  if (answer?.value) return <MatchReplay key={answer.value.key} opened={answer.value} />;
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
