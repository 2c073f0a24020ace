import Link from 'next/link';
import { useState } from 'react';
import type { MatchRow } from '@/lib/browser/storage/match-database';
import { matchStore } from '@/lib/browser/storage/match-store';
import { gameWith } from '@/lib/games/rules';
import { sizeWords } from '@/lib/matches/limits';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { PlayingCard } from '../../ui/playing-card';
import { aboutWords, playersWords, replayAddress, scoreWords } from '../match-words';

interface Props {
  row: MatchRow;
  onChange: (work: Promise<void>) => void;
  onDelete: () => void;
}

export function MatchEntry({ row, onChange, onDelete }: Props) {
  const [dropping, setDropping] = useState(false);
  const players = playersWords(row);
  const video = row.videoBytes > 0 && `${sizeWords(row.videoBytes)} of video`;
  return (
    <li className="flex flex-wrap items-center justify-end rounded-2xl border border-line bg-surface pr-1.5 has-[a:hover]:border-ink">
      <Link
        href={replayAddress(row.id)}
        prefetch={false}
        className="flex min-w-0 flex-1 basis-72 items-center gap-4 rounded-2xl p-3"
      >
        <span aria-hidden className="ml-1 shrink-0 -rotate-6">
          <PlayingCard card={gameWith(row.game).deck.back} className="w-9" />
        </span>
        <span className="min-w-0">
          <span className="block font-display text-xl font-bold wrap-anywhere">{players}</span>{' '}
          <span className="block text-sm wrap-anywhere text-muted">
            <span className="font-semibold text-ink">{scoreWords(row)}</span> · {aboutWords(row)}
            {video && ` · ${video}`}
          </span>
        </span>
      </Link>
      {video && (
        <Button
          look="quiet"
          className="px-3! text-sm"
          aria-label={`Drop video of ${players}`}
          onClick={() => setDropping(true)}
        >
          Drop video
        </Button>
      )}
      <Button
        look="quiet"
        className="px-3! text-sm"
        aria-label={`Delete ${players}`}
        onClick={onDelete}
      >
        Delete
      </Button>
      {dropping && (
        <Dialog title="Drop this match’s video?" onClose={() => setDropping(false)}>
          <p className="mb-4">
            It frees {sizeWords(row.videoBytes)} and can’t be undone. The calls, the stills and the
            replay on a drawn table stay.
          </p>
          <Button
            look="danger"
            onClick={() => {
              setDropping(false);
              onChange(matchStore.dropVideo(row.id));
            }}
          >
            Drop the video
          </Button>
        </Dialog>
      )}
    </li>
  );
}
