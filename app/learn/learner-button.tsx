import { useState } from 'react';
import { progress } from '@/lib/browser/storage/progress-store';
import { idOf, type Seat } from '@/lib/players/players';
import { counted } from '../matches/match-words';
import { PlayerPicker } from '../players/player-picker';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useLearner } from './use-learner';

function Claim({ name, stars, onClose }: { name: string; stars: number; onClose: () => void }) {
  function claim(): void {
    progress.claim();
    onClose();
  }
  return (
    <Dialog title="Was that you?" onClose={onClose}>
      <div className="grid grid-cols-1 gap-2 wrap-anywhere">
        <p>
          Someone with no name has been learning here, and has {counted(stars, 'star')}. Was it you,{' '}
          <bdi>{name}</bdi>?
        </p>
        <Button onClick={claim}>Yes, that was me</Button>
        <Button onClick={onClose}>No, someone else</Button>
      </div>
    </Dialog>
  );
}

/** Shows whose stars these are, and changes it. */
export function LearnerButton() {
  const learner = useLearner();
  const { name } = learner;
  const [open, setOpen] = useState(false);
  const [unclaimed, setUnclaimed] = useState<number | null>(null);

  function choose(seat: Seat): void {
    const stars = Object.keys(learner.lessons).length;
    if (!name && idOf(seat) && stars + learner.slips.length > 0) setUnclaimed(stars);
    progress.choose(idOf(seat));
    setOpen(false);
  }

  return (
    <>
      <Button icon="person" className="max-w-full" onClick={() => setOpen(true)}>
        <span className="wrap-anywhere">
          {name && <span className="sr-only">Who is learning? </span>}
          {name || 'Who is learning?'}
        </span>
      </Button>
      {open && (
        <PlayerPicker
          title="Who is learning?"
          current={idOf(learner)}
          onPick={choose}
          onClose={() => setOpen(false)}
        />
      )}
      {unclaimed !== null && (
        <Claim name={name} stars={unclaimed} onClose={() => setUnclaimed(null)} />
      )}
    </>
  );
}
