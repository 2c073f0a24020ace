import type { Evening } from '../../evening/evening';
import { nextTurn, type Turn } from '../../evening/rota';
import { gameWith } from '../../games/rules';
import { whoIs, type Seat } from '../../players/players';
import type { PlayedGame } from '../../records/games';
import { playerStore } from '../storage/player-store';
import { rulesIn, settings } from '../storage/settings';
import { chairsAt, chooseSeatsOf } from './chosen-table';

export const rulesOf = ({ game }: Pick<Evening, 'game'>, chosen = settings.get()) =>
  rulesIn(chosen, gameWith(game));

/** Who is next, given who is in the chairs now. */
export function turnIn(
  evening: Evening,
  games: readonly PlayedGame[],
  chosen = settings.get(),
  players = playerStore.get(),
): Turn {
  const chairs = chairsAt(rulesOf(evening, chosen), chosen, players);
  const seated = chairs.map((chair) => whoIs(players, chair));
  return nextTurn(evening, games, players, seated);
}

/** `pair` is by place. */
export const seatPair = (evening: Evening, pair: readonly { seat: Seat }[]): void =>
  chooseSeatsOf({ rules: rulesOf(evening), seats: pair.map(({ seat }) => seat) });
