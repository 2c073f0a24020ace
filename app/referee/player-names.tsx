import { useState } from 'react';
import { byPlace, chooseRules, seatPlayer, swapChairs } from '@/lib/browser/session/chosen-table';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { playerStore } from '@/lib/browser/storage/player-store';
import { rulesIn, settings } from '@/lib/browser/storage/settings';
import type { Rules } from '@/lib/games/house-rules';
import { customsOf, gameOf, isDuel } from '@/lib/games/rules';
import { dealEvent } from '@/lib/log';
import { withSeated } from '@/lib/players/chairs';
import type { Seat } from '@/lib/players/players';
import { isPlayed } from '@/lib/session/session';
import { screensOf } from '../games/screens-of';
import { PlayersChoice, SeatPickers } from '../players/seat-pickers';
import { useChairs } from '../players/use-players';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useStore } from '../ui/use-store';

/** Who sits down to the next match. */
export function NextPlayers({ rules }: { rules: Rules }) {
  const [game, chairs] = [gameOf(rules), useChairs(rules)];
  const { FairGame } = screensOf(game);
  function seat(players: number): void {
    settings.update({ hexalSeats: [] });
    chooseRules(game, { players });
  }
  return (
    <div className="grid grid-cols-1 gap-2">
      <PlayersChoice game={game} value={chairs.length} onChange={seat} />
      <SeatPickers
        seats={chairs}
        ends={isDuel(game)}
        onPick={(place, who) => seatPlayer(rules, place, who)}
      />
      {isDuel(game) && (
        <div className="flex flex-wrap gap-2 [&>button]:grow">
          <Button icon="swap" onClick={() => swapChairs(rules)}>
            Change ends
          </Button>
          {FairGame && <FairGame rules={rules} />}
        </div>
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
  const ends = isDuel(gameOf(rules));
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
        ends={ends}
        onPick={(place, seat) => setPicked({ place, seat })}
      />
      {ends && (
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
  const next = rulesIn(useStore(settings), gameOf(rules));
  const { FairGame } = screensOf(gameOf(rules));
  const isUneven = [dealEvent(rules).cards, customsOf(rules).waitMs].some(([a, b]) => a !== b);
  if (!match.begun) return <NextPlayers rules={rules} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      {score.winner === null ? (
        <>
          <PlayersInMatch match={match} />
          {FairGame && <FairGame rules={next} midMatch />}
        </>
      ) : (
        <>
          <p className="font-semibold">The next match</p>
          <NextPlayers rules={next} />
        </>
      )}
      {seats.length === 2 && (
        <>
          <Button onClick={() => match.mendSeats(seats.toReversed())}>
            The names were the wrong way round
          </Button>
          <p className="text-sm text-muted">
            That gives all of this match’s cards and wins to the other name.
            {isUneven && ' It exchanges their deals and waits too, until a new match.'}
          </p>
        </>
      )}
    </div>
  );
}
