import { moreHelp, rungIn } from '../games/rung';
import {
  freeName,
  helpIn,
  idOf,
  idsOf,
  ownerOf,
  playerKey,
  playerNamed,
  playerWith,
  tidyName,
} from './players';
import type { Help, Player, Players, Seat } from './players';

export const changed = (players: Players, id: string, fields: Partial<Player>): Players =>
  players.map((player) => (player.id === id ? { ...player, ...fields } : player));

/** Throws a `RangeError`, worded for the players, when the name is empty or another's. */
export function renamed(players: Players, id: string, name: string): Players {
  const holder = playerNamed(players, name);
  if (!playerKey(name)) throw new RangeError('A player needs a name.');
  if (holder && holder.id !== id)
    throw new RangeError(
      `${holder.name} is on the list already. Merge the two, or add an initial.`,
    );
  return changed(players, id, { name: tidyName(name) });
}

/** The owner of this id gets the coach and the rung if they lack them. Two rungs are never mixed. */
function helped(players: Players, id: string, help: Help): Players {
  const owner = ownerOf(players, id);
  if (!owner) return players;
  const rung = rungIn(moreHelp(owner) > 0 ? owner : help);
  return changed(players, owner.id, { coached: owner.coached || help.coached, ...rung });
}

export function merged(players: Players, id: string, into: string): Players {
  const [from, to] = [playerWith(players, id), playerWith(players, into)];
  if (!from || !to || from === to) return players;
  return helped(changed(players, from.id, { mergedInto: to.id }), to.id, from);
}

export const deleted = (players: Players, id: string, deletedAt: number): Players =>
  changed(players, id, { deletedAt });

/** Undoes a merge or a deletion. Their name may have been taken meanwhile. */
export function relisted(players: Players, id: string): Players {
  return players.map((player) => {
    const { mergedInto, deletedAt, ...rest } = player;
    const away = player.id === id && (mergedInto || deletedAt);
    return away ? { ...rest, name: freeName(players, player.name) } : player;
  });
}

export function erased(players: Players, id: string): Players {
  const ids = idsOf(players, id);
  return players.filter((player) => !ids.includes(player.id));
}

/** Adds someone from elsewhere. One with a listed name is merged into it, which can be undone. */
export function met(players: Players, stranger: Player): Players {
  if (!stranger.id || players.some(({ id }) => id === stranger.id)) return players;
  const namesake = stranger.mergedInto ? undefined : playerNamed(players, stranger.name);
  return [...players, namesake ? { ...stranger, mergedInto: namesake.id } : stranger];
}

/** As `met`, and a known player gains the help that they had there. */
export function restored(players: Players, theirs: Player): Players {
  const all = met(players, theirs);
  return theirs.mergedInto ? all : helped(all, theirs.id, theirs);
}

/** The player that a record speaks of, as far as it tells. */
export function playerIn(seat: Seat & Partial<Help>): Player {
  const name = tidyName(seat.name);
  return { id: name && idOf(seat), name, ...helpIn(seat) };
}

/** Gives a seat from a file its player, who is added if need be. A shared file has only names. */
export function claimed(players: Players, seat: Seat, newId: () => string): [Players, Seat] {
  if (seat.player !== undefined || !playerKey(seat.name))
    return [met(players, playerIn(seat)), seat];
  const formerly = players.find(
    ({ id, name }) => playerKey(name) === playerKey(seat.name) && playerWith(players, id),
  );
  const own = { ...seat, player: (playerNamed(players, seat.name) ?? formerly)?.id ?? newId() };
  return [met(players, playerIn(own)), own];
}
