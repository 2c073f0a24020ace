import * as z from 'zod/mini';
import { newId } from '../../matches/match';
import { isSame } from '../../matches/same';
import { met, playerIn, restored } from '../../players/changes';
import { freeName, NO_HELP, playerWith } from '../../players/players';
import type { Player, Players, Seat } from '../../players/players';
import { onWrittenElsewhere } from './other-tabs';
import { SavedJson } from './saved-json';
import { Store } from '../store';

const PLAYERS_KEY = 'speed-referee.players';
const VERSION = 1;

/** Earlier releases stored no turns and no wait. */
export const HELP_SHAPE = {
  coached: z.boolean(),
  turnSeconds: z._default(z.int(), 0),
  waitSeconds: z._default(z.int(), 0),
  handicap: z.int(),
};

/** Fields that a later version added are kept. */
const schema = z.looseObject({
  version: z.literal(VERSION),
  players: z.array(
    z.looseObject({
      id: z.string(),
      name: z.string(),
      ...HELP_SHAPE,
      mergedInto: z.optional(z.string()),
      deletedAt: z.optional(z.number()),
    }),
  ),
  /** The stores whose names, from before there was a list, have been put on it. */
  carried: z.array(z.string()),
});

/** Throws when it is damaged or from a newer version. */
export const parsePlayers = (json: unknown): Players => schema.parse(json).players;

export const newPlayerId = (): string => `#${newId()}`;

/** The device's one list of players, alike in every tab. */
export class PlayerStore extends Store<Players> {
  private readonly saved;
  private rest = { version: VERSION, carried: [] as string[] } as const;

  constructor(storage: () => Storage) {
    super([]);
    this.saved = new SavedJson(storage, PLAYERS_KEY, VERSION, schema);
    this.reload();
  }

  reload(): void {
    const stored = this.saved.read();
    if (!stored) return;
    const { players, ...rest } = stored;
    this.rest = rest;
    if (!isSame(players, this.get())) this.set(players);
  }

  /** Changes the list as it is stored now. */
  change(change: (players: Players) => Players, source?: string): void {
    this.reload();
    const players = change(this.get());
    const same = isSame(players, this.get());
    if (same && !source) return;
    if (source) this.rest = { ...this.rest, carried: [...this.rest.carried, source] };
    this.saved.write({ ...this.rest, players: players.map((player) => ({ ...player })) });
    if (!same) this.set(players);
  }

  /** A name that is taken gets a number. */
  add(name: string): Player {
    this.reload();
    const player = { id: newPlayerId(), name: freeName(this.get(), name), ...NO_HELP };
    this.change((players) => [...players, player]);
    return player;
  }

  /** Lists those whom these records know only by name. */
  meet(seats: readonly Seat[]): void {
    const unlisted = seats.filter(({ player }) => player === undefined);
    this.change((players) => unlisted.map(playerIn).reduce(met, players));
  }

  hasCarried(source: string): boolean {
    this.reload();
    return this.rest.carried.includes(source);
  }

  /** Lists everyone in one store, with their help. Once only, so that a deleted player stays so. */
  carryOver(source: 'settings' | 'progress' | 'matches', seats: readonly Seat[]): void {
    if (this.hasCarried(source)) return;
    this.change((players) => seats.map(playerIn).reduce(restored, players), source);
  }

  /** Null when the list is empty. The bin is left out. */
  forBackup(): object | null {
    const players = this.get().filter(({ id }) => playerWith(this.get(), id));
    return players.length > 0 ? { version: VERSION, players, carried: [] } : null;
  }

  restore(theirs: Players): 'added' | 'known' | 'unkept' {
    this.reload();
    const before = this.get();
    this.change((players) => theirs.reduce(restored, players));
    return this.saved.outcome(this.get() !== before);
  }
}

export const playerStore = new PlayerStore(() => window.localStorage);
onWrittenElsewhere(PLAYERS_KEY, () => playerStore.reload());
