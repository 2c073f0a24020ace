import { useState } from 'react';
import { LONGEST_NAME, settings } from '@/lib/browser/settings';
import { isCoaching } from '@/lib/coach/coach-mode';
import { playerKey } from '@/lib/matches/match';
import { seatName } from '@/lib/log';
import { Button, ButtonLink } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Choice, TextField, Toggle } from '../ui/fields';
import { useStore } from '../ui/use-store';
import { seatAtTable, useLearner } from './use-learner';

const HINT_WAITS = [2, 4, 6, 10, 15, 30].map((seconds) => ({
  value: seconds * 1000,
  name: `${seconds} seconds`,
}));

/** Who is coached in a real game, and how soon the coach speaks. */
export function CoachSettings() {
  const chosen = useStore(settings);
  const { names, coached, hintMs } = chosen;
  return (
    <div className="divide-y divide-line wrap-anywhere">
      {coached.map((on, seat) => (
        <Toggle
          key={seat}
          label={`Coach ${seatName(seat, names)}`}
          checked={on}
          onChange={(checked) => settings.update({ coached: coached.with(seat, checked) })}
        />
      ))}
      {isCoaching(chosen) && (
        <Choice
          label="Wait before a spoken hint"
          value={hintMs}
          options={HINT_WAITS}
          onChange={(hintMs) => settings.update({ hintMs })}
        />
      )}
    </div>
  );
}

/** Seats the learner at the real table, with the coach on. */
export function CoachedGameButton({ large }: { large?: boolean }) {
  const { name } = useLearner();
  const { names, coached } = useStore(settings);
  const [open, setOpen] = useState(false);

  function begin(): void {
    const seated = !name || names.map(playerKey).includes(playerKey(name));
    const seat = seated ? seatAtTable(name, names) : Math.max(0, names.indexOf(''));
    settings.update({
      game: 'speed',
      names: seated ? names : names.with(seat, name),
      coached: coached.with(seat, true),
    });
    setOpen(true);
  }

  return (
    <>
      <Button icon="cards" large={large} onClick={begin}>
        A real game, with the coach
      </Button>
      {open && (
        <Dialog title="A real game, with the coach" onClose={() => setOpen(false)}>
          <p className="text-muted">
            The coach shows what each pile takes, says it after a wait, and lets wrong cards go back
            for free. It can’t see anyone’s hand.
          </p>
          <div className="my-3 grid grid-cols-2 gap-2">
            {['Near player', 'Far player'].map((label, seat) => (
              <TextField
                key={seat}
                label={label}
                value={names[seat]}
                placeholder={seatName(seat, [])}
                maxLength={LONGEST_NAME}
                onChange={({ target }) =>
                  settings.update({ names: names.with(seat, target.value) })
                }
              />
            ))}
          </div>
          <CoachSettings />
          <ButtonLink href="/referee/" look="primary" large icon="camera" className="mt-3 w-full">
            To the table
          </ButtonLink>
        </Dialog>
      )}
    </>
  );
}
