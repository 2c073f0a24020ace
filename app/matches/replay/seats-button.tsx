import { useState } from 'react';
import type { LibraryMatch } from '@/lib/browser/storage/open-match';
import { playerStore } from '@/lib/browser/storage/player-store';
import { peopleIn } from '@/lib/matches/match';
import { summaryOf } from '@/lib/matches/summary';
import { withSeated } from '@/lib/players/chairs';
import type { Seat } from '@/lib/players/players';
import { SeatPickers } from '../../players/seat-pickers';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Alert } from '../../ui/notice';
import { useStore } from '../../ui/use-store';
import { refusalWords, scoreWords } from '../match-words';

/** Puts right who played a stored match. */
export function SeatsButton({ stored }: { stored: LibraryMatch }) {
  const { match } = useStore(stored.state);
  const [open, setOpen] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const people = peopleIn(match);
  const reseat = (change: (seats: Seat[]) => Seat[]) =>
    stored.reseat(change).then(
      () => setTrouble(null),
      (error) => setTrouble(refusalWords(error)),
    );
  return (
    <>
      <Button icon="person" onClick={() => setOpen(true)}>
        Who played?
      </Button>
      {open && (
        <Dialog title="Who played?" onClose={() => setOpen(false)}>
          <div className="grid grid-cols-1 gap-3 wrap-anywhere">
            <p className="text-muted">A seat’s cards and wins go to whoever you put in it.</p>
            <SeatPickers
              seats={people}
              onPick={(place, seat) =>
                reseat((seats) => withSeated(seats, place, seat, playerStore.get()))
              }
            />
            {people.length === 2 && (
              <Button icon="swap" onClick={() => reseat((seats) => seats.toReversed())}>
                The names were the wrong way round
              </Button>
            )}
            <p role="status" className="font-semibold">
              {scoreWords(summaryOf(match))}
            </p>
            {trouble && <Alert>{trouble}</Alert>}
          </div>
        </Dialog>
      )}
    </>
  );
}
