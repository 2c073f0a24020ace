import { typedNames, typeNames } from '@/lib/browser/chosen-table';
import { LONGEST_NAME, settings } from '@/lib/browser/settings';
import { isHexal, type AnyRules } from '@/lib/games/any-game';
import { seatName } from '@/lib/log';
import { Button } from '../ui/button';
import { TextField } from '../ui/fields';
import { PlayersChoice } from '../ui/hexal-rules-form';
import { useStore } from '../ui/use-store';

interface Props {
  rules: AnyRules;
  /** A match is under way, so nobody can join or leave. */
  seated?: boolean;
  /** The names at a table in play, which another tab's choice does not replace. */
  typed?: string[];
}

export function PlayerNames({ rules, seated, typed }: Props) {
  const chosen = useStore(settings);
  const names = typed ?? typedNames(chosen, rules);
  const field = (seat: number, label: string) => (
    <TextField
      key={seat}
      label={label}
      value={names[seat]}
      placeholder={seatName(seat, [])}
      maxLength={LONGEST_NAME}
      dir="auto"
      onChange={({ target }) => typeNames(rules, names.with(seat, target.value))}
    />
  );
  if (isHexal(rules)) {
    const seat = (players: number) =>
      settings.update({ hexalRules: { ...chosen.hexalRules, players }, hexalSeats: [] });
    return (
      <div className="@container">
        {!seated && <PlayersChoice value={rules.players} onChange={seat} />}
        <div
          className={`grid gap-x-2 gap-y-1 ${names.length > 4 ? 'grid-cols-3 @xs:grid-cols-4' : 'grid-cols-2'}`}
        >
          {names.map((_, seat) => field(seat, `Seat ${seat + 1}`))}
        </div>
      </div>
    );
  }
  return (
    <div className="grid grid-cols-[1fr_auto_1fr] items-end gap-1">
      {field(0, 'Near player')}
      <Button
        look="quiet"
        icon="swap"
        aria-label="Swap the players"
        className="rotate-90 px-0!"
        onClick={() => typeNames(rules, names.toReversed())}
      />
      {field(1, 'Far player')}
    </div>
  );
}
