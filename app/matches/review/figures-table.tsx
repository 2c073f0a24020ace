import {
  median,
  pace,
  playerFigures,
  playingMs,
  type PlayerFigures,
} from '@/lib/matches/statistics';
import type { Timeline } from '@/lib/matches/timeline';
import { useTerms } from '../../ui/table-terms';

const seconds = (ms: number | null): string => (ms === null ? '–' : `${(ms / 1000).toFixed(2)} s`);

const ROWS: Record<string, (figures: PlayerFigures, ms: number) => string | number> = {
  'Cards played': ({ cards }) => cards,
  'Cards a minute': ({ cards }, ms) => pace(cards, ms)?.toFixed(1) ?? '–',
  'Usual reaction': ({ reactionsMs }) => seconds(median(reactionsMs)),
  'Quickest reaction': ({ reactionsMs }) =>
    seconds(reactionsMs.length > 0 ? Math.min(...reactionsMs) : null),
  'Longest run': ({ longestRun }) => longestRun,
  Fouls: ({ fouls }) => fouls,
};

export function FiguresTable({
  timeline,
  names,
}: {
  timeline: Timeline;
  names: readonly string[];
}) {
  const { sheet, log } = timeline;
  const players = playerFigures(sheet, log);
  const ms = playingMs(sheet, log);
  const { flip } = useTerms();
  return (
    <div role="group" aria-label="Figures" tabIndex={0} className="overflow-x-auto">
      <table
        className="w-full table-fixed text-right tabular-nums"
        style={{ minWidth: `${7 + 4 * names.length}rem` }}
      >
        <caption className="caption-bottom pt-2 text-left text-sm text-muted">
          A reaction runs from a {flip} or another player’s card to the card laid on it.
        </caption>
        <thead>
          <tr>
            <td className="w-28 sm:w-36" />
            {names.map((name, seat) => (
              <th
                key={seat}
                scope="col"
                className="pl-2 align-bottom font-display leading-tight wrap-anywhere sm:text-lg"
              >
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([label, figure]) => (
            <tr key={label} className="border-t border-line">
              <th scope="row" className="py-1.5 text-left font-normal text-muted">
                {label}
              </th>
              {players.map((figures, seat) => (
                <td key={seat} className="font-semibold">
                  {figure(figures, ms)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
