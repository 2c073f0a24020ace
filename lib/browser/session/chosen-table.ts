import { isHexal, type AnyRules } from '../../games/any-game';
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
import { idOf, type Help, type Players, type Seat } from '../../players/players';
import { playerStore } from '../storage/player-store';
import { settings, type Settings } from '../storage/settings';

/** Who is to sit at a table with these rules, by place. */
export const chairsAt = (
  rules: AnyRules,
  { chairs, hexalChairs }: Settings = settings.get(),
  players: Players = playerStore.get(),
): Chair[] => occupied(isHexal(rules) ? hexalChairs.slice(0, rules.players) : chairs, players);

/** The rules of the next match, with its players' handicaps. */
export const chosenRules = (chosen = settings.get(), players = playerStore.get()): AnyRules =>
  chosen.game === 'hexal'
    ? chosen.hexalRules
    : rulesBetween(chosen.rules, chairsAt(chosen.rules, chosen, players));

/** Changes the chairs as they are stored now. */
function changeChairs(rules: AnyRules, change: (chairs: Chair[]) => Chair[]): void {
  playerStore.reload();
  settings.reload();
  const chairs = change(chairsAt(rules));
  const hexalChairs = [...chairs, ...settings.get().hexalChairs.slice(chairs.length)];
  settings.update(isHexal(rules) ? { hexalChairs } : { chairs });
}

export const seatPlayer = (rules: AnyRules, place: number, seat: Seat): void =>
  changeChairs(rules, (chairs) =>
    withSeated(chairs, place, { ...EMPTY_CHAIR, ...seat }, playerStore.get()),
  );

/** Those who sit down to Speed, the near one first. Each is given the help that comes with them. */
export function sitDown(chairs: Chair[]): void {
  playerStore.change((players) =>
    chairs.reduce(
      (all, { player = '', coached, handicap }) => changed(all, player, { coached, handicap }),
      players,
    ),
  );
  settings.update({ chairs });
}

export const swapChairs = (): void =>
  changeChairs(settings.get().rules, (chairs) => chairs.toReversed());

/** Changes the help of those who sit down to Speed. */
export function giveHelp(help: (place: number, chairs: Chair[]) => Partial<Help>): void {
  playerStore.reload();
  settings.reload();
  sitDown(
    chairsAt(settings.get().rules).map((chair, place, all) => ({ ...chair, ...help(place, all) })),
  );
}

/** `deal` is a handicap as the house rules count it, from the near player's side. */
export const giveHandicap = (deal: number): void =>
  giveHelp((place, chairs) => ({ handicap: handicapsFor(chairs, deal)[place] }));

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
  const { game, rules } = match;
  settings.update({ game, ...(isHexal(rules) && { hexalRules: rules }) });
  chooseSeatsOf(match);
}
