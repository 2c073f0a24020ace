import { LONGEST_NAME, settings } from '@/lib/browser/settings';
import { seatName } from '@/lib/referee';
import { Button } from '../ui/button';
import { TextField } from '../ui/fields';
import { useStore } from '../ui/use-store';

const LABELS = ['Near player', 'Far player'];

export function PlayerNames() {
  const { names } = useStore(settings);
  const field = (seat: number) => (
    <TextField
      label={LABELS[seat]}
      value={names[seat]}
      placeholder={seatName(seat, [])}
      maxLength={LONGEST_NAME}
      dir="auto"
      onChange={({ target }) => settings.update({ names: names.with(seat, target.value) })}
    />
  );
  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-end gap-1">
      {field(0)}
      <Button
        look="quiet"
        icon="swap"
        aria-label="Swap the players"
        className="rotate-90 px-0!"
        onClick={() => settings.update({ names: names.toReversed() })}
      />
      {field(1)}
    </div>
  );
}
