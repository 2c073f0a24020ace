import { useState } from 'react';
import type { Sitting } from '@/lib/browser/session/evening-table';
import { correctStored, type Corrector } from '../players/game-list';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { EveningPanel } from './evening-panel';
import { useTonight } from './use-evening';

/** The table holds its own match, and so makes the corrections to it. */
const correctorAt =
  (sitting: Sitting | null): Corrector =>
  async (played, correction) => {
    if (sitting?.recording.recorder.get().match.id !== played.match.id)
      return correctStored(played, correction);
    if (played.game !== sitting.match.state.get().logs.length - 1)
      throw new RangeError(
        'This match is still at the table. Change its earlier games once the next match is dealt.',
      );
    sitting.match.correct(correction);
  };

/** Whose turn it is, above the table, and the evening itself without stopping the camera. */
export function EveningBar({ words, sitting }: { words: string | null; sitting: Sitting | null }) {
  const evening = useTonight();
  const [open, setOpen] = useState(false);
  if (!evening || !words) return null;
  return (
    <div className="mb-1.5 flex min-h-12 items-center gap-2 pl-2 short:min-h-11">
      <p
        role="status"
        aria-label="Turn"
        className="min-w-0 flex-1 font-display leading-tight font-bold wrap-anywhere sm:text-xl lg:text-3xl"
      >
        {words}
      </p>
      <Button className="text-sm" onClick={() => setOpen(true)}>
        Standings
      </Button>
      {open && (
        <Dialog title="Tonight" wide onClose={() => setOpen(false)}>
          <EveningPanel
            evening={evening}
            atTable={correctorAt(sitting)}
            onEnded={() => setOpen(false)}
          />
        </Dialog>
      )}
    </div>
  );
}
