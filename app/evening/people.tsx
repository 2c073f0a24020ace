import { useState } from 'react';
import { eveningStore, now } from '@/lib/browser/storage/evening-store';
import { moved, whoIsHere, type Evening, type Move } from '@/lib/evening/evening';
import type { Seat } from '@/lib/players/players';
import { playerStore } from '@/lib/browser/storage/player-store';
import { PlayerPicker } from '../players/player-picker';
import { usePlayers } from '../players/use-players';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Alert } from '../ui/notice';

/** The buttons by which people come and go. */
export function People({ evening }: { evening: Evening }) {
  const here = whoIsHere(evening, usePlayers());
  const [asking, setAsking] = useState<Move['type'] | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const close = () => setAsking(null);

  function move(type: Move['type'], seat: Seat): void {
    close();
    try {
      const made = { type, seat, at: now() };
      eveningStore.change(evening.id, (stored) => moved(stored, made, playerStore.get()));
      setTrouble(null);
    } catch (error) {
      setTrouble((error as Error).message);
    }
  }

  return (
    <>
      <Button onClick={() => setAsking('join')}>Someone joins</Button>
      <Button disabled={here.length === 0} onClick={() => setAsking('leave')}>
        Someone leaves
      </Button>
      {trouble && <Alert className="basis-full">{trouble}</Alert>}
      {asking === 'join' && (
        <PlayerPicker title="Who joins?" onPick={(seat) => move('join', seat)} onClose={close} />
      )}
      {asking === 'leave' && (
        <Dialog title="Who leaves?" onClose={close}>
          <p className="mb-3 text-muted">Their results stay, and they can join again.</p>
          <div role="group" aria-label="Players" className="flex flex-wrap gap-2">
            {here.map(({ who, name, seat }) => (
              <Button key={who} className="wrap-anywhere" onClick={() => move('leave', seat)}>
                <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
