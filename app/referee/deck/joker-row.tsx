import { useState } from 'react';
import type { Specimen } from '@/lib/browser/worker/deck-survey';
import { JOKER } from '@/lib/decks/standard/cards';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { PlayingCard } from '../../ui/playing-card';

/** More than are dealt side by side at a time. */
const OFFERED = 12;

interface Props {
  specimens: readonly Specimen[];
  photos: readonly string[];
  onCheck: (id: number) => void;
  onFound: (id: number) => void;
}

/** The jokers seen so far, and a way to point out one that passed for a back or for another card. */
export function JokerRow({ specimens, photos, onCheck, onFound }: Props) {
  const [pointing, setPointing] = useState(false);
  const jokers = specimens.filter(({ card }) => card === JOKER);
  const latest = specimens.filter(({ card }) => card !== JOKER).slice(-OFFERED);

  function found(id: number): void {
    onFound(id);
    setPointing(false);
  }

  return (
    <div className="flex flex-wrap items-center gap-2">
      {jokers.map(({ id }) => (
        <button key={id} type="button" title="Check this card" onClick={() => onCheck(id)}>
          <PlayingCard card={JOKER} className="w-8 animate-land" />
        </button>
      ))}
      {jokers.length === 0 && <p className="flex-1 text-muted">Jokers too, if you use them.</p>}
      <Button className="ml-auto" onClick={() => setPointing(true)}>
        It missed a joker
      </Button>
      {pointing && (
        <Dialog title="Which is the joker?" wide onClose={() => setPointing(false)}>
          <p className="mb-4 text-muted">
            Tap its picture. If it is not here, lay it face up by itself and wait a moment.
          </p>
          <div className="grid grid-cols-3 gap-2 sm:grid-cols-4">
            {latest.toReversed().map(({ id }) => (
              <button key={id} type="button" onClick={() => found(id)}>
                <img src={photos[id]} alt={`Picture ${id + 1}`} className="w-full rounded-xl" />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
