'use client';

import { useCallback, useEffect, useState } from 'react';
import type { MatchRow } from '@/lib/browser/match-database';
import { matchLibrary } from '@/lib/browser/match-library';
import { GAMES } from '@/lib/games/any-game';
import { countWords } from '@/lib/matches/limits';
import { Button, ButtonLink } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Notice } from '../../ui/notice';
import { playersWords, refusalWords } from '../match-words';
import { useAnswer } from '../use-answer';
import { FilesPanel } from './files-panel';
import { MatchEntry } from './match-entry';
import { PlayerChips, PlayerRecord } from './player-record';

const PAGE = 20;

async function look({ search, shown }: { search: string; shown: number }) {
  if (search.trim()) {
    const found = await matchLibrary.search(search);
    return { ...found, count: found.rows.length, searched: true };
  }
  const [rows, count] = await Promise.all([matchLibrary.latest(shown), matchLibrary.count()]);
  return { rows, count, player: null, searched: false };
}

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
  const answer = useAnswer(useCallback(() => look(query), [query]));
  const refresh = useCallback(() => setQuery((same) => ({ ...same })), []);
  const searchFor = (search: string) => setQuery({ search, shown: PAGE });
  const change = (work: Promise<void>) =>
    work.then(
      () => (setTrouble(null), refresh()),
      (error) => setTrouble(refusalWords(error)),
    );
  useEffect(() => void matchLibrary.purge().catch(() => {}), []);

  /** Only the latest deletion can be undone, so the one before gives up its room. */
  async function remove(row: MatchRow): Promise<void> {
    await matchLibrary.remove(row.id);
    setDeleted(row);
    if (deleted) await matchLibrary.erase(deleted.id);
  }
  const settle = (work: Promise<void>) => change(work.then(() => setDeleted(null)));

  const { rows = [], count = 0, player, searched } = answer?.value ?? {};
  const empty = answer?.value && count === 0 && !searched;
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <h1 className="px-1 text-3xl lg:col-span-2 lg:text-4xl">Matches</h1>
      <div className="grid grid-cols-1 gap-3">
        {!!answer?.error && (
          <Notice title="The library can’t be opened" trouble>
            {refusalWords(answer.error)} Games are still refereed, and each can be downloaded.
          </Notice>
        )}
        {trouble && <Notice title={trouble} trouble />}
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
            {player && rows.length > 0 ? (
              GAMES.map((game) => (
                <PlayerRecord
                  key={game}
                  player={player}
                  rows={rows.filter((row) => row.game === game)}
                />
              ))
            ) : (
              <PlayerChips rows={rows} onPick={searchFor} />
            )}
            <p role="status" className="px-1 text-sm text-muted">
              {count === 0
                ? 'No player has that name.'
                : `${countWords(count)} ${count === 1 ? 'match' : 'matches'}`}
            </p>
            <ul aria-label="Matches" className="grid grid-cols-1 gap-2">
              {rows.slice(0, query.shown).map((row) => (
                <MatchEntry
                  key={row.id}
                  row={row}
                  onChange={change}
                  onDelete={() => change(remove(row))}
                />
              ))}
            </ul>
            {count > query.shown && (
              <Button onClick={() => setQuery({ ...query, shown: query.shown + 2 * PAGE })}>
                Show more
              </Button>
            )}
          </>
        )}
      </div>
      <FilesPanel listing={answer} onChange={refresh} />
      {deleted && (
        <div
          role="status"
          className="felt sticky bottom-3 flex items-center gap-2 rounded-2xl py-2 pr-2 pl-4 shadow-card"
        >
          <p className="min-w-0 flex-1 wrap-anywhere">Deleted {playersWords(deleted)}.</p>
          <Button
            key={deleted.id}
            autoFocus
            look="primary"
            icon="undo"
            onClick={() => settle(matchLibrary.undoRemove(deleted.id))}
          >
            Undo
          </Button>
          <Button
            look="quiet"
            icon="close"
            aria-label="Delete for good"
            className="px-0!"
            onClick={() => settle(matchLibrary.erase(deleted.id))}
          />
        </div>
      )}
    </div>
  );
}
