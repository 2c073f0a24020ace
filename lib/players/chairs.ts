import type { Rules } from '../games/house-rules';
import { gameOf } from '../games/rules';
import { LEVEL, moreHelp, type Rung } from '../games/rung';
import { helpIn, idOf, NO_HELP, playerWith, seatFor } from './players';
import type { Help, Players, Seat } from './players';

/** A place at the table. Its own help counts only for a guest, who has given no name. */
export type Chair = Seat & Help;

export const EMPTY_CHAIR: Chair = { name: '', ...NO_HELP };

/** Who sits in each chair now, with their own help. Nobody sits twice. */
export function occupied(chairs: readonly Chair[], players: Players): Chair[] {
  const sitters = chairs.map((chair) => playerWith(players, idOf(chair)));
  return sitters.map((player, i) => {
    if (!idOf(chairs[i])) return chairs[i];
    if (!player || sitters.indexOf(player) < i) return EMPTY_CHAIR;
    return { ...seatFor(player), ...helpIn(player) };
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

/** The rung between two players, the first in seat 0. Equal waits and handicaps cancel out. */
export const rungBetween = ([first, second]: readonly Rung[]): Rung => ({
  turnSeconds: Math.max(first.turnSeconds, second.turnSeconds),
  waitSeconds: second.waitSeconds - first.waitSeconds,
  handicap: second.handicap - first.handicap,
});

export const rulesBetween = <R extends Rules>(rules: R, pair: readonly Rung[]): R =>
  gameOf(rules).onRung?.(rules, rungBetween(pair)) ?? rules;

/** The place of the one who is lower on the ladder, or null when neither is. */
export function helpedIn([first, second]: readonly Rung[]): number | null {
  const more = moreHelp(second, first);
  return more === 0 ? null : +(more > 0);
}

/**
 * The two, with the one at `place` on this rung against the other. The wait and the handicap that
 * both had are kept, for games against others.
 */
export function withRung<R extends Rung>(pair: readonly R[], place: number, rung: Rung): R[] {
  return pair.map((one, at) => {
    const amount = (key: 'waitSeconds' | 'handicap') =>
      Math.min(pair[0][key], pair[1][key]) + Math.max(0, at === place ? rung[key] : -rung[key]);
    const turnSeconds = at === place ? rung.turnSeconds : 0;
    return {
      ...one,
      turnSeconds,
      waitSeconds: amount('waitSeconds'),
      handicap: amount('handicap'),
    };
  });
}

/**
 * A learner's own deal: the one at the table if they have a chair, or else against a newcomer.
 * Turns and waits are only for a game that is `refereed`.
 */
export function learnerRules<R extends Rules>(
  rules: R,
  chairs: readonly Chair[],
  players: Players,
  learner: string,
  refereed = false,
): R {
  const sitters = occupied(chairs, players);
  const place = sitters.findIndex((chair) => idOf(chair) === learner);
  const pair =
    place >= 0
      ? [sitters[place], sitters[1 - place]]
      : [playerWith(players, learner) ?? NO_HELP, NO_HELP];
  return rulesBetween(
    rules,
    refereed ? pair : pair.map(({ handicap }) => ({ ...LEVEL, handicap })),
  );
}
