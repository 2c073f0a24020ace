import { useState } from 'react';
import { BIN_DAYS, daysLeft } from '@/lib/browser/storage/bin';
import { deckDatabase } from '@/lib/browser/storage/deck-database';
import { matchLibrary } from '@/lib/browser/storage/match-library';
import { playerStore } from '@/lib/browser/storage/player-store';
import { progress } from '@/lib/browser/storage/progress-store';
import { taughtHexal } from '@/lib/browser/storage/taught-hexal';
import { taughtStandard } from '@/lib/browser/storage/taught-standard';
import { gameWith } from '@/lib/games/rules';
import { sizeWords } from '@/lib/matches/limits';
import { relisted } from '@/lib/players/changes';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Alert } from '../../ui/notice';
import { Unseen } from '../../ui/unseen';
import { aboutWords, counted, playersWords, refusalWords, scoreWords } from '../match-words';
import { useStored } from '../use-stored';

interface Item {
  key: string;
  title: string;
  about: string;
  deletedAt: number;
  bytes: number;
  putBack(): Promise<unknown>;
  erase(): Promise<unknown>;
}

async function contents(): Promise<Item[]> {
  const matches = (await matchLibrary.binned()).map((row) => ({
    key: `match ${row.id}`,
    title: playersWords(row),
    about: `${scoreWords(row)} · ${aboutWords(row)}`,
    deletedAt: row.deletedAt ?? 0,
    bytes: row.stillBytes + row.videoBytes,
    putBack: () => matchLibrary.undoRemove(row.id),
    erase: () => matchLibrary.erase(row.id),
  }));
  const decks = (await deckDatabase.bin.toArray()).map(({ id, game, deletedAt }) => ({
    key: `deck ${id}`,
    title: 'A taught deck',
    about: gameWith(game).name,
    deletedAt,
    bytes: 0,
    putBack: () =>
      [taughtStandard, taughtHexal].find(({ kind }) => kind.game === game)!.putBack(id),
    erase: () => deckDatabase.bin.delete(id),
  }));
  const players = playerStore.get().flatMap(({ id, name, deletedAt }) =>
    deletedAt
      ? {
          key: `player ${id}`,
          title: name,
          about: 'A player, with their stars',
          deletedAt,
          bytes: 0,
          putBack: async () => playerStore.change((all) => relisted(all, id)),
          erase: async () => progress.erase(id),
        }
      : [],
  );
  return [...matches, ...decks, ...players].sort((a, b) => b.deletedAt - a.deletedAt);
}

function BinDialog({ items, onClose }: { items: Item[]; onClose: () => void }) {
  // Only what was on show when the question was put, whatever another tab deletes meanwhile.
  const [doomed, setDoomed] = useState<Item[] | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const report = (work: Promise<unknown>) =>
    work.then(
      () => setTrouble(null),
      (error) => setTrouble(refusalWords(error)),
    );

  if (doomed) {
    const bytes = doomed.reduce((sum, item) => sum + item.bytes, 0);
    const empty = () =>
      report(Promise.all(doomed.map((item) => item.erase()))).then(() => setDoomed(null));
    return (
      <Dialog key="emptying" title="Empty the bin?" onClose={() => setDoomed(null)}>
        <p className="mb-4">
          It erases {counted(doomed.length, 'thing')}
          {bytes > 0 && `, frees ${sizeWords(bytes)}`} and can’t be undone.
        </p>
        <Button look="danger" onClick={empty}>
          Delete for good
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title="Bin" onClose={onClose}>
      <p className="text-muted">
        {items.length === 0 && 'The bin is empty. '}
        Deleted matches and players and forgotten decks stay here for {BIN_DAYS} days.
      </p>
      <div className="relative my-2">
        <ul aria-label="In the bin" className="divide-y divide-line">
          {items.map(({ key, title, about, deletedAt, putBack }) => (
            <li key={key} className="flex items-center gap-3 py-2">
              <p className="min-w-0 flex-1 wrap-anywhere">
                <span className="block font-display text-lg font-bold">{title}</span>{' '}
                <span className="text-sm text-muted">
                  {about} · {counted(daysLeft(deletedAt), 'day')} left
                </span>
              </p>
              <Button aria-label={`Put back ${title}`} onClick={() => report(putBack())}>
                Put back
              </Button>
            </li>
          ))}
        </ul>
        <Unseen key={items.map(({ key }) => key).join()} />
      </div>
      {trouble && <Alert className="mb-2">{trouble}</Alert>}
      {items.length > 0 && <Button onClick={() => setDoomed(items)}>Empty the bin</Button>}
    </Dialog>
  );
}

export function BinButton() {
  const items = useStored(contents)?.value;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="bin" disabled={!items} onClick={() => setOpen(true)}>
        Bin{!!items?.length && ` (${items.length})`}
      </Button>
      {open && items && <BinDialog items={items} onClose={() => setOpen(false)} />}
    </>
  );
}
