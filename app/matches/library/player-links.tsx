import type { MatchRow } from '@/lib/browser/storage/match-database';
import { idOf, playerWith } from '@/lib/players/players';
import { usePlayers } from '../../players/use-players';
import { ButtonLink } from '../../ui/button';
import { playerAddress } from '../match-words';

const MOST_LINKS = 8;

/** The player who was searched for, or else the latest ones, each a tap from their page. */
export function PlayerLinks({ rows, sought }: { rows: MatchRow[]; sought?: string | null }) {
  const players = usePlayers();
  const ids = sought ? [sought] : rows.flatMap(({ seats }) => seats.map(idOf));
  const latest = new Set(ids.flatMap((id) => playerWith(players, id) ?? []));
  return (
    <div role="group" aria-label="Players’ records" className="flex flex-wrap gap-2 text-sm">
      {[...latest].slice(0, MOST_LINKS).map(({ id, name }) => (
        <ButtonLink key={id} href={playerAddress(id)} className="wrap-anywhere">
          <bdi>{name}</bdi>
        </ButtonLink>
      ))}
      <ButtonLink href="/players/" icon="list">
        Records and CSV
      </ButtonLink>
    </div>
  );
}
