import { useState } from 'react';
import { playerStore } from '@/lib/browser/storage/player-store';
import type { Game } from '@/lib/games/game';
import { namesOf } from '@/lib/matches/match';
import { idOf, playerWith, type Seat } from '@/lib/players/players';
import { Button } from '../ui/button';
import { Choice, numbers } from '../ui/fields';
import { useStore } from '../ui/use-store';
import { PlayerPicker } from './player-picker';

interface Props {
  seats: Seat[];
  /** What each is shown as, where that is not by its place. */
  names?: string[];
  /** They are the near and the far end of the table, and not numbered seats. */
  ends?: boolean;
  onPick: (place: number, seat: Seat) => void;
}

/** A button for each place, which shows who has it and chooses another. */
export function SeatPickers({ seats, names = namesOf({ seats }), ends, onPick }: Props) {
  const players = useStore(playerStore);
  const [open, setOpen] = useState<number | null>(null);
  const labelOf = (place: number) =>
    ends ? ['Near player', 'Far player'][place] : `Seat ${place + 1}`;
  const current = (place: number) => playerWith(players, idOf(seats[place]))?.id ?? '';
  return (
    <div className="@container">
      <div
        className={`grid gap-x-2 gap-y-1 ${seats.length > 4 ? 'grid-cols-3 @xs:grid-cols-4' : 'grid-cols-2'}`}
      >
        {seats.map(({ name }, place) => (
          <div key={place} className="grid min-w-0 grid-cols-1 grid-rows-[auto_1fr] gap-1">
            <span aria-hidden className="text-sm font-medium text-muted">
              {labelOf(place)}
            </span>
            <Button
              aria-label={`${labelOf(place)}: ${names[place]}`}
              icon={name || seats.length > 4 ? undefined : 'person'}
              className="rounded-xl! px-2! leading-tight wrap-anywhere"
              onClick={() => setOpen(place)}
            >
              <bdi>{names[place]}</bdi>
            </Button>
          </div>
        ))}
      </div>
      {open !== null && open in seats && (
        <PlayerPicker
          title={labelOf(open)}
          current={current(open)}
          onPick={(seat) => {
            setOpen(null);
            if (idOf(seat) !== current(open) || seat.name !== seats[open].name) onPick(open, seat);
          }}
          onClose={() => setOpen(null)}
        />
      )}
    </div>
  );
}

/** Nothing for a game that always has the same number. */
export function PlayersChoice({
  game,
  ...choice
}: {
  game: Game;
  value: number;
  onChange: (players: number) => void;
}) {
  const { fewest, most } = game.players;
  return fewest < most && <Choice label="Players" options={numbers(fewest, most)} {...choice} />;
}
