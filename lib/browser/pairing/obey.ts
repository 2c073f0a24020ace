import { gameOf, isDuel } from '../../games/rules';
import type { Command } from '../../pairing/commands';
import { withSeated } from '../../players/chairs';
import { playerNamed, seatFor, tidyName } from '../../players/players';
import { isPlayed } from '../../session/session';
import { byPlace, seatPlayer, swapChairs } from '../session/chosen-table';
import type { LiveMatch } from '../session/live-match';
import { playerStore } from '../storage/player-store';

export type Place = (handles: (Command & { type: 'place' })['handles']) => void;

/** Once a match has begun, a name is that of whoever has played there all along. */
function name(match: LiveMatch, place: number, typed: string): void {
  const { rules, seats, endsChanged } = match.state.get();
  if (place >= seats.length) throw new RangeError(`There is no seat ${place + 1}.`);
  if (!tidyName(typed)) throw new RangeError('Type a name.');
  const seat = seatFor(playerNamed(playerStore.get(), typed) ?? playerStore.add(typed));
  if (!match.begun) return seatPlayer(rules, place, seat);
  const placed = withSeated(byPlace(seats, endsChanged), place, seat, playerStore.get());
  match.mendSeats(byPlace(placed, endsChanged));
}

function changeEnds(match: LiveMatch): void {
  const { rules, sheet, score } = match.state.get();
  if (!isDuel(gameOf(rules))) throw new RangeError('This table has no ends.');
  if (!match.begun || score.winner !== null) return swapChairs(rules);
  if (isPlayed(sheet) && !sheet.result && !sheet.gathered)
    throw new RangeError('Change ends after this game.');
  match.changeEnds();
}

/** Does what the camera's own buttons would. Throws a `RangeError` when it makes no sense. */
export function obey(match: LiveMatch, command: Command, place: Place): void {
  switch (command.type) {
    case 'correct':
      if (match.state.get().logs.length === 0) throw new RangeError('No game has begun.');
      return match.correct(command.correction);
    case 'undo':
      return match.undo();
    case 'redo':
      return match.redo();
    case 'pause':
      return match.setPaused(command.paused);
    case 'new-match':
      return match.newMatch();
    case 'change-ends':
      return changeEnds(match);
    case 'name':
      return name(match, command.place, command.name);
    case 'place':
      return place(command.handles);
  }
}
