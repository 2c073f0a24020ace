import Link from 'next/link';
import { playerWith } from '@/lib/players/players';
import type { Place, Tally } from '@/lib/records/standings';
import { playerAddress } from '../matches/match-words';
import { usePlayers } from './use-players';

const GAMES = { won: 'Won', lost: 'Lost', drawn: 'Drawn' } as const;

interface Props {
  label: string;
  heading: string;
  rows: readonly (Tally & Partial<Place>)[];
  /** Those who have left. */
  gone?: readonly string[];
  /** Each name leads to that player's page. */
  linked?: boolean;
}

/** Games won, lost and drawn, and matches won where that is another number. */
export function TallyTable({ label, heading, rows, gone = [], linked = true }: Props) {
  const players = usePlayers();
  const byMatches = rows.some(({ won, matchesWon = won }) => matchesWon !== won);
  const columns = Object.entries({ ...(byMatches && { matchesWon: 'Matches' }), ...GAMES });
  return (
    <table aria-label={label} className="w-full self-start text-right tabular-nums">
      <thead className="text-sm text-muted">
        <tr>
          <th scope="col" className="text-left font-normal">
            {heading}
          </th>
          {columns.map(([key, name]) => (
            <th key={key} scope="col" className="w-0 pl-2 font-normal sm:pl-5">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="text-lg font-semibold">
        {rows.map((row) => (
          <tr key={row.who} className="border-t border-line">
            <th scope="row" className="text-left font-display wrap-anywhere">
              <span className="flex min-h-11 items-center gap-2">
                {row.place && <span className="min-w-4 shrink-0 text-muted">{row.place} </span>}
                {linked && playerWith(players, row.who) ? (
                  <Link
                    href={playerAddress(row.who)}
                    prefetch={false}
                    className="flex min-h-11 min-w-11 items-center underline decoration-line underline-offset-4 hover:decoration-ink"
                  >
                    <bdi>{row.name}</bdi>
                  </Link>
                ) : (
                  <bdi>{row.name}</bdi>
                )}
                {gone.includes(row.who) && (
                  <span className="shrink-0 font-sans text-sm font-normal text-muted"> left</span>
                )}
              </span>
            </th>
            {columns.map(([key]) => (
              <td key={key}>{row[key as keyof typeof GAMES | 'matchesWon']}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
