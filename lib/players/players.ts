import { LEVEL, rungIn, type Rung } from '../games/rung';

/** What a player is given at the table, in a game that allows it. */
export interface Help extends Rung {
  coached: boolean;
}

/** Records name a player by id, so a change to the list rewrites none of them. */
export interface Player extends Help {
  id: string;
  /** No two listed players have the same one. */
  name: string;
  /** This entry turned out to be that player, whose its records now are. */
  mergedInto?: string;
  /** When they went into the bin. */
  deletedAt?: number;
}

export type Players = readonly Player[];

/** Whose a record is. An empty `player`, or an empty name without one, is nobody on the list. */
export interface Seat {
  /** As it was when the record was made. */
  name: string;
  player?: string;
}

export const LONGEST_NAME = 24;
export const NO_HELP: Help = { coached: false, ...LEVEL };

/** The help alone, out of a player or a chair. */
export const helpIn = (one: Partial<Help>): Help => ({ coached: !!one.coached, ...rungIn(one) });

export const tidyName = (name: string): string => name.trim().replace(/\s+/g, ' ');

/** The same for every way of typing one name. */
export const playerKey = (name: string): string => tidyName(name.normalize('NFKC')).toLowerCase();

/** The first release knew players only by name, so their names' keys became their ids. */
export const idOf = ({ name, player }: Seat): string => player ?? playerKey(name);

export const seatFor = (player?: Player): Seat =>
  player ? { name: player.name, player: player.id } : { name: '' };

const isListed = ({ mergedInto, deletedAt }: Player): boolean => !mergedInto && !deletedAt;

/** Those who can be chosen, by name. */
export const listed = (players: Players): Player[] =>
  players.filter(isListed).sort((a, b) => a.name.localeCompare(b.name));

/** Whose the records with this id are, even if they are in the bin. */
export function ownerOf(players: Players, id: string): Player | undefined {
  const entry = (wanted: string) => players.find((player) => player.id === wanted);
  let owner = entry(id);
  // Two backups could merge a pair each way round.
  for (let left = players.length; owner?.mergedInto && left > 0; left--)
    owner = entry(owner.mergedInto);
  return owner;
}

/** The listed player whose the records with this id are. */
export function playerWith(players: Players, id: string): Player | undefined {
  const owner = ownerOf(players, id);
  return owner && isListed(owner) ? owner : undefined;
}

export const playerNamed = (players: Players, name: string): Player | undefined =>
  players.find((player) => isListed(player) && playerKey(player.name) === playerKey(name));

/** Every id under which this player has records. */
export const idsOf = (players: Players, owner: string): string[] =>
  players.flatMap(({ id }) => (ownerOf(players, id)?.id === owner ? id : []));

/** The seat under its player's present name. */
export function underPresentName(players: Players, seat: Seat): Seat {
  const name = ownerOf(players, idOf(seat))?.name ?? seat.name;
  return name === seat.name ? seat : { name, player: idOf(seat) };
}

/** The same for every seat of one person: their id, or else something made of the name. */
export const whoIs = (players: Players, seat: Seat): string =>
  playerWith(players, idOf(seat))?.id ??
  `unlisted ${playerKey(underPresentName(players, seat).name)}`;

/** "Sam", or "Sam 2" for a second one. */
export function freeName(players: Players, wanted: string): string {
  let name = tidyName(wanted);
  for (let number = 2; playerNamed(players, name); number++)
    name = `${tidyName(wanted.slice(0, LONGEST_NAME - `${number}`.length - 1))} ${number}`;
  return name;
}
