import { namesOf, peopleIn, type Match } from '../../matches/match';
import type { Recording } from '../../matches/media';
import { copyId, familyOf, merged } from '../../matches/merge';
import { claimed, met } from '../../players/changes';
import {
  idOf,
  listed,
  playerKey,
  playerNamed,
  playerWith,
  type Players,
} from '../../players/players';
import { isFull, rowsOf, type MatchRow } from './match-database';
import { matchesInPlay, withMatch } from './match-lock';
import { matchStore, type MatchStore } from './match-store';
import { newPlayerId } from './player-store';

/** Each part of a backup must fit in a phone's memory, and within a plain zip's 65,535 files. */
const PART = { bytes: 200 * 1024 * 1024, games: 500 };

export interface Addition {
  id: string;
  /** `copy`: the library's own was corrected in another way, so both are kept. */
  as: 'new' | 'updated' | 'known' | 'copy';
  /** The library's own match, if this changed its calls. */
  changed?: { before: Match; after: Match };
}

export interface Import {
  additions: Addition[];
  /** What there was no room for. */
  without: 'video' | 'video and stills' | null;
}

/** So that "zoe" finds Zoë, and a pasted title loses the marks that fence its names. */
const searchable = (name: string): string =>
  playerKey(name)
    .normalize('NFD')
    .replace(/[\p{Diacritic}\u2068\u2069]/gu, '');

/** The stored matches as a whole. Every method rejects when the browser refuses. */
export class MatchLibrary {
  private readonly database;

  constructor(private readonly store: MatchStore) {
    this.database = store.database;
  }

  /** Reads only as many rows as it returns, however many there are. */
  latest(most: number): Promise<MatchRow[]> {
    const newestFirst = this.database.matches.orderBy('startedAt').reverse();
    return newestFirst
      .filter(({ deletedAt }) => !deletedAt)
      .limit(most)
      .toArray((rows) => rows.map(this.store.named));
  }

  /** Newest first, in one request. A filter or `reverse` would make Dexie ask for each row. */
  async all(): Promise<MatchRow[]> {
    const rows = await this.database.matches.orderBy('startedAt').toArray();
    return rows
      .filter(({ deletedAt }) => !deletedAt)
      .map(this.store.named)
      .reverse();
  }

  async count(): Promise<number> {
    const { matches } = this.database;
    return (await matches.count()) - (await matches.orderBy('deletedAt').count());
  }

  /** The matches with a name, or a title such as "Sam v Ada", and the player meant, if that is plain. */
  async search(text: string): Promise<{ rows: MatchRow[]; player: string | null }> {
    const wanted = searchable(text).split(/ v(?: |$)|, ?/);
    const holds = (names: string[]) =>
      wanted.every((part) => names.some((name) => name.includes(part)));
    const rows = (await this.all()).filter((row) => holds(namesOf(row).map(searchable)));
    const players = this.store.players.get();
    const meant = listed(players).filter(({ name }) => searchable(name).includes(searchable(text)));
    const player = meant.length === 1 ? meant[0] : playerNamed(players, text);
    return { rows, player: player?.id ?? null };
  }

  /** Moves a match to the bin. Rejects with `MatchInPlay` while another tab is playing it. */
  async remove(id: string): Promise<void> {
    await withMatch(id, () => this.database.matches.update(id, { deletedAt: Date.now() }));
  }

  /** The last to be deleted comes first. */
  binned(): Promise<MatchRow[]> {
    return this.database.matches
      .orderBy('deletedAt')
      .reverse()
      .toArray((rows) => rows.map(this.store.named));
  }

  async undoRemove(id: string): Promise<void> {
    await this.database.matches.update(id, { deletedAt: undefined });
  }

  /** Frees a deleted match's room. One that was restored meanwhile stays. */
  erase(id: string): Promise<void> {
    const { matches, games, stills, pieces } = this.database;
    return this.database.write(async () => {
      if (!(await matches.get(id))?.deletedAt) return;
      await Promise.all(
        [rowsOf(games, id), rowsOf(stills, id), rowsOf(pieces, id)].map((rows) => rows.delete()),
      );
      await matches.delete(id);
    });
  }

  /** Erases the matches deleted by then. */
  async purge(deletedBy: number): Promise<void> {
    const due = this.database.matches.where('deletedAt').belowOrEqual(deletedBy);
    for (const id of await due.primaryKeys()) await this.erase(id);
  }

  /** Adds all of them or none. Short of room, it leaves out the video and then the stills. */
  async add(recordings: readonly Recording[]): Promise<Import> {
    const inPlay = await matchesInPlay();
    // Its players are listed only once the matches are in.
    const draft = { players: this.store.players.get() };
    const attempt = (without: Import['without']) =>
      this.database.write(async () => {
        const additions: Addition[] = [];
        draft.players = this.store.players.get();
        for (const { match, stills, pieces } of recordings) {
          const media = {
            stills: without === 'video and stills' ? [] : stills,
            pieces: without ? [] : pieces,
          };
          additions.push(await this.addOne({ match, ...media }, inPlay, draft));
        }
        return { additions, without };
      });
    const orElse = (without: Import['without']) => (error: unknown) =>
      isFull(error) ? attempt(without) : Promise.reject(error);
    const added = await attempt(null).catch(orElse('video')).catch(orElse('video and stills'));
    this.store.players.change((players) => draft.players.reduce(met, players));
    return added;
  }

  /** A match for a backup, which says whose each seat is. A deleted player's is nobody's. */
  async forBackup(id: string): Promise<Recording | null> {
    const recording = await this.store.recording(id);
    if (!recording) return null;
    const seats = recording.match.seats.map((seat) => ({
      name: seat.name,
      player: playerWith(this.store.players.get(), idOf(seat)) ? idOf(seat) : '',
    }));
    return { ...recording, match: { ...recording.match, seats } };
  }

  /** The ids of every match, in groups that each make one zip of a backup. */
  async backupParts(): Promise<string[][]> {
    const parts: string[][] = [];
    let [bytes, games] = [Infinity, 0];
    for (const row of await this.all()) {
      const size = row.stillBytes + row.videoBytes;
      if (bytes + size > PART.bytes || games + row.games.length > PART.games) {
        parts.push([]);
        bytes = games = 0;
      }
      parts[parts.length - 1].push(row.id);
      bytes += size;
      games += row.games.length;
    }
    return parts;
  }

  private async addOne(
    recording: Recording,
    inPlay: string[],
    draft: { players: Players },
  ): Promise<Addition> {
    const { store } = this;
    const { match: theirs, stills, pieces } = recording;
    const { ours, match, alone } = await this.placeFor(theirs, inPlay);
    const { id } = match;
    const wasDeleted = !!(await this.database.matches.get(id))?.deletedAt;
    if (wasDeleted) await this.undoRemove(id);
    const seats = [...match.seats];
    for (const [i, seat] of (ours ? [] : peopleIn(match)).entries())
      [draft.players, seats[i]] = claimed(draft.players, seat, newPlayerId);
    if (match !== ours) await store.save({ ...match, seats });

    const stillKeys = ours ? await rowsOf(this.database.stills, id).primaryKeys() : [];
    const hasStill = new Set(stillKeys.map(String));
    const newStills = stills.filter(({ game, call }) => !hasStill.has(String([id, game, call])));
    const hasPiece = new Set(ours ? await store.pieceStarts(id) : []);
    const newPieces = pieces.filter(({ times }) => !hasPiece.has(times[0]));
    if (newStills.length > 0) await store.addStills(id, newStills);
    if (newPieces.length > 0) await store.addPieces(id, newPieces);

    const changed = ours && match !== ours ? { changed: { before: ours, after: match } } : null;
    if (!ours || wasDeleted) return { id, as: alone ? 'new' : 'copy', ...changed };
    const gained = changed || newStills.length + newPieces.length > 0;
    return { id, as: gained ? 'updated' : 'known', ...changed };
  }

  /**
   * The stored version that holds all of it, or else one that it adds to, or else a free id.
   * Versions go by their calls, since two devices give the same ids to different ones.
   */
  private async placeFor(theirs: Match, inPlay: string[]) {
    const family = familyOf(theirs.id);
    const near = await this.database.matches.where('id').startsWith(family).toArray();
    const rows = near.filter(({ id }) => familyOf(id) === family);
    const agreeing = [];
    for (const { id } of rows) {
      const ours = await this.store.load(id);
      const match = ours && merged(ours, theirs);
      // A table would write over whatever was added to its match.
      if (match && (match === ours || !inPlay.includes(id))) agreeing.push({ ours, match });
    }
    const found = agreeing.find(({ ours, match }) => match === ours) ?? agreeing.at(0);
    let id = found?.match.id ?? theirs.id;
    for (let copy = 2; !found && rows.some((row) => row.id === id); copy++) id = copyId(id, copy);
    const alone = rows.every((row) => row.id === id || row.deletedAt);
    return { ...(found ?? { ours: null, match: { ...theirs, id } }), alone };
  }
}

export const matchLibrary = new MatchLibrary(matchStore);
