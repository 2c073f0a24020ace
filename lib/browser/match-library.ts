import { playerKey, type Match } from '../matches/match';
import type { Recording } from '../matches/media';
import { copyId, merged } from '../matches/merge';
import { isFull, rowsOf, type MatchRow } from './match-database';
import { matchStore, type MatchStore } from './match-store';

/** Each part of a backup must fit in a phone's memory, and within a plain zip's 65,535 files. */
const PART = { bytes: 200 * 1024 * 1024, games: 500 };
/** A deleted match is kept this long if its page is closed with the undo still on offer. */
const UNDO_MS = 10 * 60_000;

export interface Addition {
  id: string;
  /** `copy`: the library's own was corrected in another way, so both are kept. */
  as: 'new' | 'updated' | 'known' | 'copy';
}

export interface Import {
  additions: Addition[];
  /** What there was no room for. */
  without: 'video' | 'video and stills' | null;
}

/** So that "zoe" finds Zoë. */
const searchable = (name: string): string =>
  playerKey(name)
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '');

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
      .toArray();
  }

  async count(): Promise<number> {
    const { matches } = this.database;
    return (await matches.count()) - (await matches.orderBy('deletedAt').count());
  }

  /** Every match of the players whose names hold `text`, and the player meant, if that is plain. */
  async search(text: string): Promise<{ rows: MatchRow[]; player: string | null }> {
    const known = (await this.database.matches.orderBy('players').uniqueKeys()) as string[];
    const keys = known.filter((key) => searchable(key).includes(searchable(text)));
    const player = keys.length === 1 ? keys[0] : keys.find((key) => key === playerKey(text));
    return { rows: await this.store.rowsOfPlayers(keys), player: player ?? null };
  }

  async remove(id: string): Promise<void> {
    await this.database.matches.update(id, { deletedAt: Date.now() });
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
  async purge(deletedBy = Date.now() - UNDO_MS): Promise<void> {
    const due = this.database.matches.where('deletedAt').belowOrEqual(deletedBy);
    for (const id of await due.primaryKeys()) await this.erase(id);
  }

  /** Adds all of them or none. Short of room, it leaves out the video and then the stills. */
  async add(recordings: readonly Recording[]): Promise<Import> {
    const attempt = (without: Import['without']) =>
      this.database.write(async () => {
        const additions: Addition[] = [];
        for (const { match, stills, pieces } of recordings) {
          const media = {
            stills: without === 'video and stills' ? [] : stills,
            pieces: without ? [] : pieces,
          };
          additions.push(await this.addOne({ match, ...media }));
        }
        return { additions, without };
      });
    const orElse = (without: Import['without']) => (error: unknown) =>
      isFull(error) ? attempt(without) : Promise.reject(error);
    return attempt(null).catch(orElse('video')).catch(orElse('video and stills'));
  }

  /** The ids of every match, in groups that each make one zip of a backup. */
  async backupParts(): Promise<string[][]> {
    const parts: string[][] = [];
    let [bytes, games] = [Infinity, 0];
    for (const row of await this.latest(Infinity)) {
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

  private async addOne({ match: theirs, stills, pieces }: Recording): Promise<Addition> {
    const { store } = this;
    const { ours, match } = await this.placeFor(theirs);
    const { id } = match;
    const wasDeleted = !!(await this.database.matches.get(id))?.deletedAt;
    if (wasDeleted) await this.undoRemove(id);
    if (match !== ours) await store.save(match);

    const hasStill = new Set((await rowsOf(this.database.stills, id).primaryKeys()).map(String));
    const newStills = stills.filter(({ game, call }) => !hasStill.has(String([id, game, call])));
    const hasPiece = new Set(await store.pieceStarts(id));
    const newPieces = pieces.filter(({ times }) => !hasPiece.has(times[0]));
    if (newStills.length > 0) await store.addStills(id, newStills);
    if (newPieces.length > 0) await store.addPieces(id, newPieces);

    if (!ours || wasDeleted) return { id, as: id === theirs.id ? 'new' : 'copy' };
    const changed = match !== ours || newStills.length + newPieces.length > 0;
    return { id, as: changed ? 'updated' : 'known' };
  }

  /** The first stored copy that it agrees with, or else a free id. */
  private async placeFor(theirs: Match): Promise<{ ours: Match | null; match: Match }> {
    for (let copy = 1; ; copy++) {
      const id = copyId(theirs.id, copy);
      const ours = await this.store.load(id);
      const match = ours ? merged(ours, theirs) : { ...theirs, id };
      if (match) return { ours, match };
    }
  }
}

export const matchLibrary = new MatchLibrary(matchStore);
