import type { Rules } from '../games/house-rules';
import { gameOf } from '../games/rules';
import { idOf, NO_HELP, playerWith, seatFor, type Help, type Players, type Seat } from './players';

/** A place at the table. Its own help counts only for a guest, who has given no name. */
export type Chair = Seat & Help;

export const EMPTY_CHAIR: Chair = { name: '', ...NO_HELP };

/** Who sits in each chair now, with their own help. Nobody sits twice. */
export function occupied(chairs: readonly Chair[], players: Players): Chair[] {
  const sitters = chairs.map((chair) => playerWith(players, idOf(chair)));
  return sitters.map((player, i) => {
    if (!idOf(chairs[i])) return chairs[i];
    if (!player || sitters.indexOf(player) < i) return EMPTY_CHAIR;
    return { ...seatFor(player), coached: player.coached, handicap: player.handicap };
  });
}

/** Someone who has another place already trades it with whoever was in this one. */
export function withSeated<S extends Seat>(
  seats: readonly S[],
  place: number,
  seat: S,
  players: Players,
): S[] {
  const whose = (one: Seat) => playerWith(players, idOf(one));
  const former = seats.findIndex((other) => whose(other) && whose(other) === whose(seat));
  return (former < 0 ? seats : seats.with(former, seats[place])).with(place, seat);
}

/** The deal between two players, the first in seat 0. Equal handicaps cancel out. */
export const rulesBetween = <R extends Rules>(rules: R, [first, second]: readonly Help[]): R =>
  gameOf(rules).handicapped?.(rules, second.handicap - first.handicap) ?? rules;

/** The two handicaps that give this deal. What both had is kept, for games against others. */
export function handicapsFor([first, second]: readonly Help[], deal: number): number[] {
  const both = Math.min(first.handicap, second.handicap);
  return [both + Math.max(0, -deal), both + Math.max(0, deal)];
}

/** A learner's own deal: the one at the table if they have a chair, or else against a newcomer. */
export function learnerRules<R extends Rules>(
  rules: R,
  chairs: readonly Chair[],
  players: Players,
  learner: string,
): R {
  const sitters = occupied(chairs, players);
  const place = sitters.findIndex((chair) => idOf(chair) === learner);
  if (place >= 0) return rulesBetween(rules, [sitters[place], sitters[1 - place]]);
  return rulesBetween(rules, [playerWith(players, learner) ?? NO_HELP, NO_HELP]);
}
