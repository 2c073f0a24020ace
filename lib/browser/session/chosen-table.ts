import type { Game } from '../../games/game';
import type { Rules } from '../../games/house-rules';
import { gameOf, gameWith, isDuel, seatCount } from '../../games/rules';
import type { MatchHeader } from '../../matches/match';
import {
  EMPTY_CHAIR,
  handicapsFor,
  occupied,
  rulesBetween,
  withSeated,
  type Chair,
} from '../../players/chairs';
import { changed } from '../../players/changes';
import { idOf, type Seat } from '../../players/players';
import { playerStore } from '../storage/player-store';
import { chairsIn, rulesIn, settings } from '../storage/settings';

/** Who is to sit at a table with these rules, by place. */
export const chairsAt = (rules: Rules, chosen = settings.get(), players = playerStore.get()) =>
  occupied(chairsIn(chosen, gameOf(rules)).slice(0, seatCount(rules)), players);

/** The rules of the next match, with its players' handicaps. */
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
    for (const { player = '', coached, handicap } of chairs)
      playerStore.change((players) => changed(players, player, { coached, handicap }));
    return chairs;
  });
}

/** `deal` is a handicap as the house rules count it, from the near player's side. */
export const giveHandicap = (rules: Rules, deal: number): void =>
  giveHelp(rules, (place, chairs) => ({ handicap: handicapsFor(chairs, deal)[place] }));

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
