import { endOf, type Match } from '../matches/match';
import { isBeingPlayed } from './match-lock';
import { matchStore, type MatchStore } from './match-store';

/** Longer than a frame is held, so that a replay shows the break. */
const BREAK_MS = 2000;

export interface Interrupted {
  match: Match;
  /** The time of its last call or its last frame of video. */
  brokeAt: number;
  /** Where its clock goes on. */
  startAt: number;
}

/** The match that was last played here, if it was left unfinished. Never rejects. */
export async function interruptedMatch(
  store: MatchStore = matchStore,
): Promise<Interrupted | null> {
  try {
    const { matches } = store.database;
    const row = await matches.orderBy('openAt').last();
    if (!row?.openAt || row.deletedAt || (await isBeingPlayed(row.id))) return null;
    const since = matches.where('startedAt').above(new Date(row.openAt).toISOString());
    if (await since.filter(({ practice }) => !practice).first()) return null;

    const match = await store.load(row.id);
    const from = (await store.pieceStarts(row.id)).at(-1);
    const filmedTo = from === undefined ? 0 : (await store.piece(row.id, from))?.times.at(-1);
    if (!match) return null;
    const brokeAt = Math.max(filmedTo ?? 0, ...match.games.map(endOf));
    return { match, brokeAt, startAt: brokeAt + BREAK_MS };
  } catch {
    return null;
  }
}

/** The match stays in the library, and is offered no more. */
export async function leaveUnfinished(store: MatchStore = matchStore): Promise<void> {
  const open = store.database.matches.orderBy('openAt');
  await open.modify({ openAt: undefined }).catch(() => {});
}
