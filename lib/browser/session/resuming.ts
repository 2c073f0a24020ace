import { endOf, type Match } from '../../matches/match';
import { matchesInPlay, takeMatch, withMatch, type Release } from '../storage/match-lock';
import { matchStore, type MatchStore } from '../storage/match-store';

/** Longer than a frame is held, so that a replay shows the break. */
const BREAK_MS = 2000;

/** An unfinished match as it is stored now, which no other tab can change until it is released. */
export interface Interrupted {
  match: Match;
  /** The time of its last call or its last frame of video. */
  brokeAt: number;
  /** Where its clock goes on. */
  startAt: number;
  release: Release;
}

/** The match that was last played at a table here, if it was left unfinished. Never rejects. */
export async function unfinishedMatch(store: MatchStore = matchStore): Promise<Match | null> {
  try {
    const { matches } = store.database;
    const row = await matches.orderBy('openAt').last();
    if (!row?.openAt || row.deletedAt || (await matchesInPlay()).includes(row.id)) return null;
    // A video, a practice game or an import leaves the cards on the table as they lay.
    const since = matches.where('startedAt').above(new Date(row.openAt).toISOString());
    return (await since.filter(({ id, atTable }) => !!atTable && id !== row.id).first())
      ? null
      : store.load(row.id);
  } catch {
    return null;
  }
}

async function stillOpen(id: string, store: MatchStore) {
  const row = await store.database.matches.get(id);
  const match = row?.openAt && !row.deletedAt ? await store.load(id) : null;
  if (!match) return null;
  const from = (await store.pieceStarts(id)).at(-1);
  const filmedTo = from === undefined ? 0 : (await store.piece(id, from))?.times.at(-1);
  const brokeAt = Math.max(filmedTo ?? 0, ...match.games.map(endOf));
  return { match, brokeAt, startAt: brokeAt + BREAK_MS };
}

/**
 * Takes the match's lock and only then reads it. Null when it has been finished, left or deleted
 * since it was offered. Rejects with `MatchInPlay` when another tab has resumed it.
 */
export async function resume(id: string, store = matchStore): Promise<Interrupted | null> {
  const release = await takeMatch(id);
  let open = null;
  try {
    open = await stillOpen(id, store);
    return open && { ...open, release };
  } finally {
    if (!open) release();
  }
}

/** The match stays in the library, and is offered no more. Rejects as `resume` does. */
export const leaveUnfinished = (id: string, store = matchStore): Promise<unknown> =>
  withMatch(id, () => store.database.matches.update(id, { openAt: undefined }));
