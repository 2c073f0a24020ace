import type * as Plot from '@observablehq/plot';
import { useCallback } from 'react';
import type { MatchRow } from '@/lib/browser/storage/match-database';
import { gameWith } from '@/lib/games/rules';
import { seatOf } from '@/lib/matches/match';
import { headToHead, paceOverTime, type PacePoint } from '@/lib/matches/summary';
import { idOf, playerWith } from '@/lib/players/players';
import { usePlayers } from '../../players/use-players';
import { Button } from '../../ui/button';
import { ACCENT, Chart } from '../chart';

const MOST_CHIPS = 8;
const COLUMNS = { won: 'Won', lost: 'Lost', drawn: 'Drawn' } as const;

/** The latest players, each a tap from their record. */
export function PlayerChips({
  rows,
  onPick,
}: {
  rows: MatchRow[];
  onPick: (name: string) => void;
}) {
  const players = usePlayers();
  const seats = rows.flatMap(({ seats }) => seats);
  const latest = new Set(seats.flatMap((seat) => playerWith(players, idOf(seat)) ?? []));
  return (
    <div role="group" aria-label="Players’ records" className="flex flex-wrap gap-2 empty:hidden">
      {[...latest].slice(0, MOST_CHIPS).map(({ id, name }) => (
        <Button key={id} className="text-sm wrap-anywhere" onClick={() => onPick(name)}>
          <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}

function PaceChart({ points }: { points: PacePoint[] }) {
  const draw = useCallback(
    (plot: typeof Plot): Plot.PlotOptions => {
      // Matches come in bursts, so they are spaced evenly and labelled with their days.
      const day = (i: number) =>
        new Date(points[i].startedAt).toLocaleDateString(undefined, {
          day: 'numeric',
          month: 'short',
        });
      const ticks = [...new Set([0, Math.floor((points.length - 1) / 2), points.length - 1])];
      const place = { x: (_: PacePoint, i: number) => i, y: 'pace' };
      return {
        x: { label: null, ticks, tickFormat: day, inset: 12 },
        y: {
          label: 'Cards a minute',
          labelArrow: 'none',
          zero: true,
          nice: true,
          ticks: 4,
          grid: true,
        },
        marginTop: 28,
        marginLeft: 28,
        marks: [
          plot.line(points, { ...place, stroke: ACCENT, strokeOpacity: 0.6 }),
          plot.dot(points, {
            ...place,
            r: points.length > 50 ? 2 : 4,
            stroke: ACCENT,
            fill: ACCENT,
            fillOpacity: ({ practice }) => (practice ? 0 : 1),
          }),
        ],
      };
    },
    [points],
  );
  const [first, last] = [points[0], points[points.length - 1]].map(({ pace }) => pace.toFixed(0));
  return <Chart label={`Pace over time: from ${first} cards a minute to ${last}.`} draw={draw} />;
}

/** `rows` are all of one game: neither wins nor pace can be compared across games. */
export function PlayerRecord({ player, rows }: { player: string; rows: MatchRow[] }) {
  const players = usePlayers();
  const records = headToHead(rows, player, players);
  const points = paceOverTime(rows, player, players);
  const name = playerWith(players, player)?.name;
  if (!rows.some((row) => seatOf(row, player, players) >= 0)) return null;
  const game = gameWith(rows[0].game).name;
  return (
    <section
      aria-label={`Record at ${game}`}
      className="felt grid grid-cols-1 gap-x-8 gap-y-4 rounded-3xl p-4 md:grid-cols-2 lg:p-6"
    >
      <div>
        <h2 className="mb-2 text-2xl wrap-anywhere">
          <bdi>{name}</bdi>, head to head at {game}
        </h2>
        {records.length === 0 ? (
          <p className="text-muted">No finished game at a real table yet.</p>
        ) : (
          <table className="w-full text-right tabular-nums">
            <thead className="text-sm text-muted">
              <tr>
                <th scope="col" className="text-left font-normal">
                  Games against
                </th>
                {Object.values(COLUMNS).map((column) => (
                  <th key={column} scope="col" className="pl-3 font-normal">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody className="text-lg font-semibold">
              {records.map((record) => (
                <tr key={record.opponent} className="border-t border-line">
                  <th scope="row" className="py-1.5 text-left font-display wrap-anywhere">
                    <bdi>{record.opponent}</bdi>
                  </th>
                  {(Object.keys(COLUMNS) as (keyof typeof COLUMNS)[]).map((column) => (
                    <td key={column}>{record[column]}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
      {points.length > 0 && (
        <figure className="min-w-0">
          <PaceChart points={points} />
          <figcaption className="text-center text-sm text-muted">
            Pace in each match.{points.some(({ practice }) => practice) && ' Rings are practice.'}
          </figcaption>
        </figure>
      )}
    </section>
  );
}
