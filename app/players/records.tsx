'use client';

import { useSearchParams } from 'next/navigation';
import { useCallback } from 'react';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { matchStore } from '@/lib/browser/storage/match-store';
import { listed, playerWith } from '@/lib/players/players';
import { byGame, playedGames, type PlayedGame } from '@/lib/records/games';
import { standings } from '@/lib/records/standings';
import { refusalWords } from '../matches/match-words';
import { useStored } from '../matches/use-stored';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { GameList } from './game-list';
import { PlayerRecord } from './player-record';
import { PlayersButton } from './players-dialog';
import { SpreadsheetButtons } from './spreadsheet-buttons';
import { TallyTable } from './tally-table';
import { usePlayers } from './use-players';

/** One player's, or everyone's. */
async function gamesOf(id: string | null): Promise<PlayedGame[]> {
  // Opening the library lists those who are so far only in its matches.
  await matchStore.database.open();
  const players = matchStore.players.get();
  const owner = id && (playerWith(players, id)?.id ?? id);
  const rows = await (owner === null ? matchLibrary.all() : matchStore.rowsOfPlayer(owner));
  return playedGames(rows, players);
}

function Everyone({ games }: { games: PlayedGame[] }) {
  const people = listed(usePlayers()).map(({ id, name }) => ({ who: id, name }));
  if (games.length === 0) return <p className="px-1 text-muted">No game has been played yet.</p>;
  return (
    <>
      {byGame(games).map(({ name, own }) => (
        <section key={name} className="felt grid grid-cols-1 gap-2 rounded-3xl p-4 lg:p-6">
          <h2 className="text-2xl">{name}</h2>
          <TallyTable label={`${name} standings`} heading="Player" rows={standings(own, people)} />
        </section>
      ))}
      <SpreadsheetButtons games={games} people={people} />
    </>
  );
}

function RecordsOf({ id }: { id: string | null }) {
  const players = usePlayers();
  const answer = useStored(useCallback(() => gamesOf(id), [id]));
  const [player, games] = [id === null ? null : playerWith(players, id), answer?.value];
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex items-center justify-between gap-2">
        <h1 className="min-w-0 px-1 text-3xl wrap-anywhere lg:text-4xl">
          <bdi>{player?.name ?? 'Records'}</bdi>
        </h1>
        {id === null ? (
          <PlayersButton>Players</PlayersButton>
        ) : (
          <ButtonLink href="/players/" icon="list" className="shrink-0">
            Everyone
          </ButtonLink>
        )}
      </div>
      {!!answer?.error && (
        <Notice title="The records can’t be read" trouble>
          {refusalWords(answer.error)}
        </Notice>
      )}
      {games && id === null && <Everyone games={games} />}
      {games && player === undefined && (
        <Notice title="This player is not on this browser’s list" trouble>
          One who was deleted can be put back from the bin, under Matches.
        </Notice>
      )}
      {games && player && (
        <>
          {byGame(games).map(({ name, own }) => (
            <PlayerRecord key={name} game={name} player={player} games={own} />
          ))}
          <GameList games={games.filter(({ match }) => !match.practice)} />
        </>
      )}
    </div>
  );
}

/** The page of the player that the address names, or else everyone's standings. */
export function Records() {
  const id = useSearchParams().get('id');
  return <RecordsOf key={id} id={id} />;
}
