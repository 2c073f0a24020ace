import { useState, type FormEvent } from 'react';
import { playerStore } from '@/lib/browser/storage/player-store';
import { listed, playerKey, playerNamed, seatFor } from '@/lib/players/players';
import type { Player, Seat } from '@/lib/players/players';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Unseen } from '../ui/unseen';
import { NameField } from './name-field';
import { PlayersButton } from './players-dialog';
import { usePlayers } from './use-players';

interface Props {
  title: string;
  /** The id of whoever is chosen now. Without it, "No name" is no choice. */
  current?: string;
  onPick: (seat: Seat) => void;
  onClose: () => void;
}

/** Chooses a player with a tap, or adds one. */
export function PlayerPicker({ title, current, onPick, onClose }: Props) {
  const players = usePlayers();
  const everyone = listed(players);
  const [typed, setTyped] = useState('');
  const [namesake, setNamesake] = useState<Player>();
  const pick = (player?: Player) => onPick(seatFor(player));

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!playerKey(typed)) return;
    const known = playerNamed(players, typed);
    if (known) setNamesake(known);
    else pick(playerStore.add(typed));
  }

  if (namesake) {
    return (
      <Dialog title="That name is on the list" onClose={() => setNamesake(undefined)}>
        <div className="grid grid-cols-1 gap-2 wrap-anywhere">
          <Button look="primary" onClick={() => pick(namesake)}>
            The same {namesake.name}
          </Button>
          <Button onClick={() => pick(playerStore.add(namesake.name))}>
            Another {namesake.name}
          </Button>
          <p className="text-sm text-muted">
            Another gets a number after the name, and can be renamed.
          </p>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <div role="group" aria-label="Players" className="relative mb-4 flex flex-wrap gap-2">
        {(current === undefined ? everyone : [...everyone, undefined]).map((player) => (
          <Button
            key={player?.id ?? ''}
            aria-pressed={current === undefined ? undefined : (player?.id ?? '') === current}
            icon={(player?.id ?? '') === current ? 'check' : undefined}
            className="wrap-anywhere"
            onClick={() => pick(player)}
          >
            {player ? <bdi>{player.name}</bdi> : <i>No name</i>}
          </Button>
        ))}
        <Unseen key={everyone.map(({ id }) => id).join()} />
      </div>
      <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-2">
        <NameField label="Someone new" name={typed} onChange={setTyped} />
        <Button type="submit" look="primary" disabled={!playerKey(typed)}>
          Add
        </Button>
      </form>
      {everyone.length > 0 && (
        <PlayersButton className="mt-4 w-full">Rename, merge or delete</PlayersButton>
      )}
    </Dialog>
  );
}
