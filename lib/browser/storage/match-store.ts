import { peopleIn, type Match, type MatchGame, type MatchHeader } from '../../matches/match';
import {
  stillBytes,
  videoBytes,
  type Piece,
  type Recording,
  type Still,
} from '../../matches/media';
import { oneOfEach } from '../../matches/merge';
import { gameSummary } from '../../matches/summary';
import { idOf, idsOf, underPresentName } from '../../players/players';
import { MatchDatabase, rowsOf, type MatchRow } from './match-database';
import { askToPersist } from './persistence';
import { playerStore } from './player-store';

export type Marks = Pick<MatchRow, 'openAt' | 'atTable'>;

export class MatchDeleted extends Error {
  constructor() {
    super('This match has been deleted. Put it back in the library to correct it.');
  }
}

/** Picks the fields, so that it serves for a match and for its row alike. */
function headerOf(match: MatchHeader): MatchHeader {
  const { id, game, startedAt, practice, seats, rules, deck, model, endsChanged, typedIn } = match;
  const ends = endsChanged !== undefined && { endsChanged };
  const typed = typedIn && { typedIn };
  return {
    id,
    game,
    startedAt,
    practice,
    ...typed,
    seats,
    ...ends,
    rules,
    ...(deck && { deck }),
    model,
  };
}

/** Reads and writes single matches. Every method rejects when the browser refuses. */
export class MatchStore {
  constructor(
    readonly database = new MatchDatabase(),
    readonly players = playerStore,
  ) {
    // Every query waits for this, so none sees a match whose players are yet to be listed.
    database.on('ready', async (opened) => {
      if (players.hasCarried('matches')) return;
      const rows = await opened.table<MatchRow>('matches').orderBy('startedAt').reverse().toArray();
      players.carryOver('matches', rows.flatMap(peopleIn));
    });
  }

  /** The match or row under its players' present names. */
  readonly named = <Header extends MatchHeader>(match: Header): Header => ({
    ...match,
    seats: match.seats.map((seat) => underPresentName(this.players.get(), seat)),
  });

  /** Adds the match or brings it up to date. Games before `fromGame` are taken to be stored. */
  save(match: Match, fromGame = 0, marks: Marks = {}): Promise<void> {
    const { matches, games } = this.database;
    void askToPersist();
    return this.database.write(async () => {
      const row = await matches.get(match.id);
      const first = Math.min(fromGame, row?.games.length ?? 0);
      const changed = match.games.slice(first);
      await games.bulkPut(
        changed.map((game, i) => ({ ...game, match: match.id, game: first + i })),
      );
      await matches.put({
        stillBytes: 0,
        videoBytes: 0,
        ...row,
        ...headerOf(match),
        ...marks,
        players: match.seats.map(idOf),
        games: [
          ...(row?.games.slice(0, first) ?? []),
          ...changed.map(({ log }) => gameSummary(match.rules, log)),
        ],
      });
    });
  }

  /** Null when there is no such match, even in the bin. */
  find(id: string): Promise<{ match: Match; binned: boolean } | null> {
    const { database } = this;
    return database.transaction('r', database.matches, database.games, async () => {
      const row = await database.matches.get(id);
      if (!row) return null;
      const stored = await rowsOf(database.games, id).toArray();
      const games = stored.map(({ log, observations }): MatchGame => ({ log, observations }));
      return { match: { ...headerOf(this.named(row)), games }, binned: !!row.deletedAt };
    });
  }

  async load(id: string): Promise<Match | null> {
    return (await this.find(id))?.match ?? null;
  }

  /** Changes a match as it is stored now, so that another tab's change is not overwritten. */
  change(id: string, change: (match: Match) => Match): Promise<Match> {
    return this.database.write(async () => {
      const found = await this.find(id);
      if (!found || found.binned) throw new MatchDeleted();
      const changed = change(found.match);
      await this.save(changed);
      return changed;
    });
  }

  /** The player's latest matches, practice included, newest first. */
  async matchesOf(player: string, most = 20): Promise<Match[]> {
    const rows = oneOfEach(await this.rowsOfPlayer(player));
    const matches = await Promise.all(rows.slice(0, most).map(({ id }) => this.load(id)));
    return matches.filter((match) => match !== null);
  }

  /** Newest first. */
  async rowsOfPlayer(player: string): Promise<MatchRow[]> {
    const { matches } = this.database;
    const keys = idsOf(this.players.get(), player);
    const found = await Promise.all(keys.map((players) => matches.where({ players }).toArray()));
    return [...new Map(found.flat().map((row) => [row.id, row])).values()]
      .filter(({ deletedAt }) => !deletedAt)
      .map(this.named)
      .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
  }

  async recording(id: string): Promise<Recording | null> {
    const match = await this.load(id);
    if (!match) return null;
    const rows = await rowsOf(this.database.pieces, id).toArray();
    const pieces = rows.map(({ match, from, ...piece }) => piece);
    return { match, stills: await this.stills(id), pieces };
  }

  async stills(id: string): Promise<Still[]> {
    const rows = await rowsOf(this.database.stills, id).toArray();
    return rows.map(({ game, call, jpeg }) => ({ game, call, jpeg }));
  }

  addStills(match: string, stills: readonly Still[]): Promise<void> {
    return this.database.write(async () => {
      await this.database.stills.bulkPut(stills.map((still) => ({ ...still, match })));
      await this.count(match, 'stillBytes', stillBytes(stills));
    });
  }

  addPieces(match: string, pieces: readonly Piece[]): Promise<void> {
    return this.database.write(async () => {
      const rows = pieces.map((piece) => ({ ...piece, match, from: piece.times[0] }));
      await this.database.pieces.bulkPut(rows);
      await this.count(match, 'videoBytes', videoBytes(pieces));
    });
  }

  /** The time at which each piece of the match's video starts. */
  async pieceStarts(id: string): Promise<number[]> {
    const keys = await rowsOf(this.database.pieces, id).primaryKeys();
    return keys.map(([, from]) => from);
  }

  piece(id: string, from: number): Promise<Piece | undefined> {
    return this.database.pieces.get([id, from]);
  }

  dropVideo(id: string): Promise<void> {
    return this.database.write(async () => {
      await rowsOf(this.database.pieces, id).delete();
      await this.database.matches.update(id, { videoBytes: 0 });
    });
  }

  dropStills(id: string): Promise<void> {
    return this.database.write(async () => {
      await rowsOf(this.database.stills, id).delete();
      await this.database.matches.update(id, { stillBytes: 0 });
    });
  }

  private async count(id: string, field: 'stillBytes' | 'videoBytes', more: number): Promise<void> {
    const row = await this.database.matches.get(id);
    if (!row) throw new Error('This match is not in the library.');
    await this.database.matches.put({ ...row, [field]: row[field] + more });
  }
}

export const matchStore = new MatchStore();

/** Saves a match, such as a practice game. False when the browser would not keep it. */
export const keepMatch = (match: Match): Promise<boolean> =>
  matchStore.save(match).then(
    () => true,
    () => false,
  );
