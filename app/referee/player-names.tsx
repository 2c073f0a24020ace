import { useState } from 'react';
import { byPlace, chairsAt, seatPlayer, swapChairs } from '@/lib/browser/session/chosen-table';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { playerStore } from '@/lib/browser/storage/player-store';
import { settings } from '@/lib/browser/storage/settings';
import { isHexal, type AnyRules } from '@/lib/games/any-game';
import { withSeated } from '@/lib/players/chairs';
import type { Seat } from '@/lib/players/players';
import { isPlayed } from '@/lib/session/session';
import { SeatPickers } from '../players/seat-pickers';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { PlayersChoice } from '../ui/hexal-rules-form';
import { useStore } from '../ui/use-store';

/** Who sits down to the next match. */
export function NextPlayers({ rules }: { rules: AnyRules }) {
  const chosen = useStore(settings);
  const chairs = chairsAt(rules, chosen, useStore(playerStore));
  const seat = (players: number) =>
    settings.update({ hexalRules: { ...chosen.hexalRules, players }, hexalSeats: [] });
  return (
    <div className="grid grid-cols-1 gap-2">
      {isHexal(rules) && <PlayersChoice value={rules.players} onChange={seat} />}
      <SeatPickers
        seats={chairs}
        ends={!isHexal(rules)}
        onPick={(place, who) => seatPlayer(rules, place, who)}
      />
      {!isHexal(rules) && (
        <Button icon="swap" onClick={swapChairs}>
          Change ends
        </Button>
      )}
    </div>
  );
}

/** Someone is chosen for a seat in a match that is under way, which can mean two things. */
function PlayersInMatch({ match }: { match: LiveMatch }) {
  const { rules, seats, names, sheet, endsChanged } = useStore(match.state);
  const [picked, setPicked] = useState<{ place: number; seat: Seat } | null>(null);
  const midGame = isPlayed(sheet) && !sheet.result && !sheet.gathered;
  const placed = byPlace(seats, endsChanged);
  const who = picked?.seat.name || 'Someone unnamed';

  function answer(allAlong: boolean): void {
    if (!picked) return;
    const { place, seat } = picked;
    setPicked(null);
    if (allAlong)
      return match.mendSeats(
        byPlace(withSeated(placed, place, seat, playerStore.get()), endsChanged),
      );
    seatPlayer(rules, place, seat);
    match.newMatch();
  }

  return (
    <>
      <SeatPickers
        seats={placed}
        names={byPlace(names, endsChanged)}
        ends={!isHexal(rules)}
        onPick={(place, seat) => setPicked({ place, seat })}
      />
      {!isHexal(rules) && (
        <Button icon="swap" disabled={midGame} onClick={() => match.changeEnds()}>
          Change ends{midGame && ', after this game'}
        </Button>
      )}
      {picked && (
        <Dialog title="Since when?" onClose={() => setPicked(null)}>
          <div className="grid grid-cols-1 gap-2 wrap-anywhere">
            <Button onClick={() => answer(true)}>{who} has played here all match</Button>
            <Button onClick={() => answer(false)}>{who} starts a new match</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The players at an open table. */
export function TablePlayers({ match }: { match: LiveMatch }) {
  const { rules, seats, score } = useStore(match.state);
  const { hexalRules } = useStore(settings);
  if (!match.begun) return <NextPlayers rules={rules} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      {score.winner === null ? (
        <PlayersInMatch match={match} />
      ) : (
        <>
          <p className="font-semibold">The next match</p>
          <NextPlayers rules={isHexal(rules) ? hexalRules : rules} />
        </>
      )}
      {seats.length === 2 && (
        <>
          <Button onClick={() => match.mendSeats(seats.toReversed())}>
            The names were the wrong way round
          </Button>
          <p className="text-sm text-muted">
            That gives all of this match’s cards and wins to the other name.
            {!isHexal(rules) &&
              rules.handicap !== 0 &&
              ' It exchanges their deals too, until a new match.'}
          </p>
        </>
      )}
    </div>
  );
}
