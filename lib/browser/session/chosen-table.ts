import type { Game } from '../../games/game';
import type { Rules } from '../../games/house-rules';
import { gameOf, gameWith, isDuel, seatCount } from '../../games/rules';
import { LEVEL, type Rung } from '../../games/rung';
import type { MatchHeader } from '../../matches/match';
import {
  EMPTY_CHAIR,
  occupied,
  rulesBetween,
  withRung,
  withSeated,
  type Chair,
} from '../../players/chairs';
import { changed } from '../../players/changes';
import { helpIn, idOf, type Seat } from '../../players/players';
import { playerStore } from '../storage/player-store';
import { chairsIn, rulesIn, settings } from '../storage/settings';

/** Who is to sit at a table with these rules, by place. */
export const chairsAt = (rules: Rules, chosen = settings.get(), players = playerStore.get()) =>
  occupied(chairsIn(chosen, gameOf(rules)).slice(0, seatCount(rules)), players);

/** The rules of the next match, with its players' rung. */
export function chosenRules(chosen = settings.get(), players = playerStore.get()): Rules {
  const rules = rulesIn(chosen, gameWith(chosen.game));
  return rulesBetween(rules, chairsAt(rules, chosen, players));
}

/** Changes the rules as they are stored now. One that is undefined goes off, and leaves no key. */
export function chooseRules(game: Game, changes: object): void {
  settings.reload();
  const rules = Object.entries({ ...rulesIn(settings.get(), game), ...changes });
  const kept = rules.filter(([, value]) => value !== undefined);
  settings.update({ [game.stored.rules]: Object.fromEntries(kept) });
}

/** Changes the chairs as they are stored now. */
function changeChairs(rules: Rules, change: (chairs: Chair[]) => Chair[]): void {
  playerStore.reload();
  settings.reload();
  const [game, chairs] = [gameOf(rules), change(chairsAt(rules))];
  const spare = chairsIn(settings.get(), game).slice(chairs.length);
  settings.update({ [game.stored.chairs]: [...chairs, ...spare] });
}

export const seatPlayer = (rules: Rules, place: number, seat: Seat): void =>
  changeChairs(rules, (chairs) =>
    withSeated(chairs, place, { ...EMPTY_CHAIR, ...seat }, playerStore.get()),
  );

export const swapChairs = (rules: Rules): void =>
  changeChairs(rules, (chairs) => chairs.toReversed());

/** Changes each chair, and gives its player the help that then comes with it. */
export function giveHelp(
  rules: Rules,
  help: (place: number, all: Chair[]) => Partial<Chair>,
): void {
  changeChairs(rules, (before) => {
    const chairs = before.map((chair, place) => ({ ...chair, ...help(place, before) }));
    chairs.forEach(keepHelp);
    return chairs;
  });
}

const keepHelp = (chair: Chair): void =>
  playerStore.change((players) => changed(players, chair.player ?? '', helpIn(chair)));

/** The two who played a match, by its seats and with the help that they have now. */
export function pairIn(
  { rules, seats, endsChanged }: Pick<MatchHeader, 'rules' | 'seats' | 'endsChanged'>,
  chosen = settings.get(),
  players = playerStore.get(),
): Chair[] {
  const guests = byPlace(chairsAt(rules, chosen, players), endsChanged).filter((one) => !idOf(one));
  const own = seats.map((seat) =>
    idOf(seat) ? { ...EMPTY_CHAIR, ...seat } : (guests.shift() ?? EMPTY_CHAIR),
  );
  return occupied(own, players);
}

/** Puts the player in one seat of a match on this rung, whoever has the chairs by now. */
export function giveRung(
  match: Pick<MatchHeader, 'rules' | 'seats' | 'endsChanged'>,
  seat: number,
  rung: Rung,
): void {
  playerStore.reload();
  const pair = withRung(pairIn(match), seat, rung);
  pair.forEach(keepHelp);
  const guests = byPlace(pair, match.endsChanged).filter((chair) => !idOf(chair));
  changeChairs(match.rules, (chairs) =>
    chairs.map((chair) => (idOf(chair) ? chair : (guests.shift() ?? chair))),
  );
}

/** `deal` is a handicap as the house rules count it, from the near player's side. */
export const giveHandicap = (rules: Rules, deal: number): void =>
  giveHelp(rules, (place, chairs) => ({
    handicap: withRung(chairs, 1, { ...LEVEL, handicap: deal })[place].handicap,
  }));

/** Puts what goes by a match's seats in the order of the table's places, or back again. */
export const byPlace = <Item>(bySeat: readonly Item[], endsChanged?: boolean): Item[] =>
  endsChanged ? bySeat.toReversed() : [...bySeat];

/** Seats a match's players where they are now. A guest keeps the help that a guest has there. */
export function chooseSeatsOf({
  rules,
  seats,
  endsChanged,
}: Pick<MatchHeader, 'rules' | 'seats' | 'endsChanged'>): void {
  changeChairs(rules, (chairs) =>
    byPlace(seats, endsChanged).map((seat, place) =>
      idOf(seat) || idOf(chairs[place]) ? { ...EMPTY_CHAIR, ...seat } : chairs[place],
    ),
  );
}

/** Sets the table as it was for a match that is being resumed. */
export function chooseTableOf(match: MatchHeader): void {
  const game = gameWith(match.game);
  // The rules say how many chairs there are, unless there are always two.
  settings.update({ game: game.id, ...(!isDuel(game) && { [game.stored.rules]: match.rules }) });
  chooseSeatsOf(match);
}
