'use client';

import { useCallback, useEffect, useState } from 'react';
import { dueBy } from '@/lib/browser/storage/bin';
import { deckDatabase } from '@/lib/browser/storage/deck-database';
import type { MatchRow } from '@/lib/browser/storage/match-database';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { progress } from '@/lib/browser/storage/progress-store';
import { PlayersButton } from '../../players/players-dialog';
import { Button, ButtonLink } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { Unseen } from '../../ui/unseen';
import { matchesWords, playersWords, refusalWords } from '../match-words';
import { useStored } from '../use-stored';
import { BackupNotice } from './backup-notice';
import { FilesPanel } from './files-panel';
import { MatchEntry } from './match-entry';
import { PlayerLinks } from './player-links';

const PAGE = 20;

async function look({ search, shown }: { search: string; shown: number }) {
  if (search.trim()) {
    const found = await matchLibrary.search(search);
    return { ...found, count: found.rows.length, searched: true };
  }
  const [rows, count] = await Promise.all([matchLibrary.latest(shown), matchLibrary.count()]);
  return { rows, count, player: null, searched: false };
}

const inBin = () => matchLibrary.binned();

function NoMatches() {
  return (
    <div className="felt grid justify-items-center gap-4 rounded-3xl px-6 py-14 text-center">
      <h2 className="text-3xl">No matches yet</h2>
      <p className="max-w-md text-muted">
        Every game that is refereed here is kept on this device, with its video, to replay and to
        settle.
      </p>
      <ButtonLink href="/referee/" look="primary" large icon="camera">
        Referee a game
      </ButtonLink>
    </div>
  );
}

export function Library() {
  const [query, setQuery] = useState({ search: '', shown: PAGE });
  const [deleted, setDeleted] = useState<MatchRow | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const answer = useStored(useCallback(() => look(query), [query]));
  const binned = useStored(inBin)?.value;
  const searchFor = (search: string) => setQuery({ search, shown: PAGE });
  const change = (work: Promise<void>) =>
    work.then(
      () => setTrouble(null),
      (error) => setTrouble(refusalWords(error)),
    );
  useEffect(() => {
    // What is not erased now will be on the next visit.
    for (const bin of [matchLibrary, deckDatabase, progress]) bin.purge(dueBy()).catch(() => {});
  }, []);

  const { rows = [], count = 0, player, searched } = answer?.value ?? {};
  const listed = rows.slice(0, query.shown);
  const empty = answer?.value && count === 0 && !searched;
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <div className="flex items-center justify-between gap-2 lg:col-span-2">
        <h1 className="px-1 text-3xl lg:text-4xl">Matches</h1>
        <PlayersButton>Players</PlayersButton>
      </div>
      <div className="grid grid-cols-1 gap-3">
        {!!answer?.error && (
          <Notice title="The library can’t be opened" trouble>
            {refusalWords(answer.error)} Games are still refereed, and each can be downloaded.
          </Notice>
        )}
        {trouble && <Notice title={trouble} trouble />}
        <BackupNotice />
        {empty && <NoMatches />}
        {answer?.value && !empty && (
          <>
            <TextField
              label="Search by player"
              type="search"
              dir="auto"
              value={query.search}
              onChange={({ target }) => searchFor(target.value)}
            />
            <PlayerLinks rows={rows} sought={player} />
            <p role="status" className="px-1 text-sm text-muted">
              {count === 0 ? 'No match has that name in it.' : matchesWords(count)}
            </p>
            <div className="relative">
              <ul aria-label="Matches" className="grid grid-cols-1 gap-2">
                {listed.map((row) => (
                  <MatchEntry
                    key={row.id}
                    row={row}
                    onChange={change}
                    onDelete={() => change(matchLibrary.remove(row.id).then(() => setDeleted(row)))}
                  />
                ))}
              </ul>
              <Unseen key={listed.map(({ id }) => id).join()} />
            </div>
            {count > query.shown && (
              <Button onClick={() => setQuery({ ...query, shown: query.shown + 2 * PAGE })}>
                Show more
              </Button>
            )}
          </>
        )}
      </div>
      <FilesPanel listing={answer} />
      {deleted && binned?.some(({ id }) => id === deleted.id) && (
        <div
          role="status"
          className="felt sticky bottom-3 z-50 flex items-center gap-2 rounded-2xl py-2 pr-2 pl-4 shadow-card"
        >
          <p className="min-w-0 flex-1 wrap-anywhere">{playersWords(deleted)} is in the bin.</p>
          <Button
            key={deleted.id}
            autoFocus
            look="primary"
            icon="undo"
            onClick={() => change(matchLibrary.undoRemove(deleted.id).then(() => setDeleted(null)))}
          >
            Undo
          </Button>
          <Button
            look="quiet"
            icon="close"
            aria-label="Close"
            className="px-0!"
            onClick={() => setDeleted(null)}
          />
          <Unseen key={`cover ${deleted.id}`} />
        </div>
      )}
    </div>
  );
}
