import { download } from '@/lib/browser/page/download';
import type { PlayedGame } from '@/lib/records/games';
import { gamesCsv, localTime, playersCsv } from '@/lib/records/spreadsheet';
import type { Person } from '@/lib/records/standings';
import { Button } from '../ui/button';

interface Props {
  games: readonly PlayedGame[];
  people: readonly Person[];
  /** The time whose date is in the files' names. Today's by default. */
  day?: string;
}

export function SpreadsheetButtons({ games, people, day }: Props) {
  function save(what: string, csv: string): void {
    const date = localTime(day ?? new Date().toISOString()).slice(0, 10);
    download(`Speed Referee ${what} ${date}.csv`, csv, 'text/csv');
  }
  return (
    <div role="group" aria-label="For a spreadsheet" className="flex flex-wrap gap-2 text-sm">
      <Button onClick={() => save('games', gamesCsv(games))}>Games as CSV</Button>
      <Button onClick={() => save('players', playersCsv(games, people))}>Players as CSV</Button>
    </div>
  );
}
