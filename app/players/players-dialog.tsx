import { useState, type FormEvent } from 'react';
import { BIN_DAYS } from '@/lib/browser/storage/bin';
import { playerStore } from '@/lib/browser/storage/player-store';
import { deleted, merged, relisted, renamed } from '@/lib/players/changes';
import { listed, playerWith, type Player, type Players } from '@/lib/players/players';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice } from '../ui/fields';
import { Unseen } from '../ui/unseen';
import { NameField } from './name-field';
import { usePlayers } from './use-players';

interface Props {
  player: Player;
  players: Players;
  onDone: () => void;
}

const PART = 'grid grid-cols-1 gap-2 border-t border-line pt-3';

function Rename({ player, onDone }: Props) {
  const [name, setName] = useState(player.name);
  const [fault, setFault] = useState('');
  function submit(event: FormEvent): void {
    event.preventDefault();
    try {
      playerStore.change((all) => renamed(all, player.id, name));
      onDone();
    } catch (error) {
      setFault((error as Error).message);
    }
  }
  return (
    <form onSubmit={submit} className="grid grid-cols-[1fr_auto] items-end gap-2">
      <NameField label="Name" name={name} onChange={setName} />
      <Button type="submit" look="primary">
        Rename
      </Button>
      {fault && (
        <p role="alert" className="col-span-2 text-foul">
          {fault}
        </p>
      )}
    </form>
  );
}

function Merge({ player, players, onDone }: Props) {
  const [into, setInto] = useState('');
  const others = listed(players).filter(({ id }) => id !== player.id);
  if (others.length === 0) return null;
  const options = others.map(({ id, name }) => ({ value: id, name }));
  function merge(): void {
    playerStore.change((all) => merged(all, player.id, into));
    onDone();
  }
  return (
    <div className={PART}>
      <Choice
        label="The same person as"
        value={into}
        options={[{ value: '', name: 'Choose…' }, ...options]}
        onChange={setInto}
      />
      <Button disabled={!into} onClick={merge}>
        Merge the two
      </Button>
    </div>
  );
}

function PlayerDialog(props: Props) {
  const { player, players, onDone } = props;
  const parts = players.filter(({ mergedInto }) => mergedInto === player.id);
  function remove(): void {
    playerStore.change((all) => deleted(all, player.id, Date.now()));
    onDone();
  }
  return (
    <Dialog title={player.name} onClose={onDone}>
      <div className="relative grid grid-cols-1 gap-3 wrap-anywhere">
        <Rename {...props} />
        <Merge {...props} />
        {parts.map(({ id, name }) => (
          <div key={id} className={PART}>
            <p>
              <bdi>{name}</bdi> was merged into this player.
            </p>
            <Button onClick={() => playerStore.change((all) => relisted(all, id))}>
              Separate {name}
            </Button>
          </div>
        ))}
        <div className={PART}>
          <p className="text-sm text-muted">
            A deleted player stays in the bin, under Matches, for {BIN_DAYS} days, with their stars
            and their record. The matches stay in the library.
          </p>
          <Button look="danger" onClick={remove}>
            Delete this player
          </Button>
        </div>
        <Unseen key={parts.length} />
      </div>
    </Dialog>
  );
}

function PlayersDialog({ onClose }: { onClose: () => void }) {
  const players = usePlayers();
  const everyone = listed(players);
  const [chosen, setChosen] = useState('');
  const player = playerWith(players, chosen);
  if (player)
    return (
      <PlayerDialog
        key={player.id}
        player={player}
        players={players}
        onDone={() => setChosen('')}
      />
    );
  return (
    <Dialog title="Players" onClose={onClose}>
      <p className="mb-3 text-muted">
        {everyone.length > 0
          ? 'Tap a player to rename, merge or delete them. Their matches, stars, coach and rung follow.'
          : 'Nobody yet. Players are added at the table and in the lessons.'}
      </p>
      <div role="group" aria-label="All players" className="relative flex flex-wrap gap-2">
        {everyone.map(({ id, name }) => (
          <Button key={id} className="wrap-anywhere" onClick={() => setChosen(id)}>
            <bdi>{name}</bdi>
          </Button>
        ))}
        <Unseen key={everyone.map(({ id }) => id).join()} />
      </div>
    </Dialog>
  );
}

export function PlayersButton({ className, children }: { className?: string; children: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="person" className={className} onClick={() => setOpen(true)}>
        {children}
      </Button>
      {open && <PlayersDialog onClose={() => setOpen(false)} />}
    </>
  );
}
