import Dexie, { type Table, type Transaction } from 'dexie';
import type { MatchGame } from '../../matches/match';
import type { Piece, Still } from '../../matches/media';
import { gameSummary, type MatchSummary } from '../../matches/summary';

const MATCH_DATABASE = 'speed-referee-matches';

/** All that the library lists, so that opening it reads no log, still or video. */
export interface MatchRow extends MatchSummary {
  /** The id of each seat's player. */
  players: string[];
  stillBytes: number;
  videoBytes: number;
  /** When it was last written to, for as long as it can be resumed. */
  openAt?: number;
  /** It was played before this device's camera, and not refereed from a video or imported. */
  atTable?: boolean;
  /** When it went into the bin. */
  deletedAt?: number;
}

export type GameRow = MatchGame & { match: string; game: number };
export type StillRow = Still & { match: string };
/** `from` is the time of its first frame. */
export type PieceRow = Piece & { match: string; from: number };

/** Works out each row's summary of its games afresh. It reads one match's logs at a time. */
async function summarise(upgrade: Transaction): Promise<void> {
  const [matches, games] = [upgrade.table<MatchRow>('matches'), upgrade.table<GameRow>('games')];
  for (const row of await matches.toArray()) {
    const stored = await rowsOf(games, row.id).toArray();
    await matches.put({ ...row, games: stored.map(({ log }) => gameSummary(row.rules, log)) });
  }
}

/** Players hold databases of every version. Add a version with an upgrade; never edit one. */
export class MatchDatabase extends Dexie {
  declare matches: Table<MatchRow, string>;
  declare games: Table<GameRow, [string, number]>;
  declare stills: Table<StillRow, [string, number, number]>;
  declare pieces: Table<PieceRow, [string, number]>;

  constructor(name = MATCH_DATABASE) {
    super(name);
    this.version(1).stores({
      matches: 'id, startedAt, *players, openAt, deletedAt',
      games: '[match+game]',
      stills: '[match+game+call]',
      pieces: '[match+from]',
    });
    this.version(2).upgrade(summarise);
  }

  /** All of `work` happens, or none of it. */
  write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work);
  }
}

/** One match's rows of a table whose key starts with the match's id. */
export const rowsOf = <Row, Key>(table: Table<Row, Key>, match: string) =>
  table.where(':id').between([match], [match, []]);

/** Dexie reports a full disk by itself or as the cause of an abort. */
export function isFull(error: unknown): boolean {
  const { name, inner, failures } = (error ?? {}) as Partial<
    Error & { inner: unknown; failures: unknown[] }
  >;
  return name === 'QuotaExceededError' || (!!inner && isFull(inner)) || !!failures?.some(isFull);
}
