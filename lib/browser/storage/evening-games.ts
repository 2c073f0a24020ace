import { endOf, gamesOf, withTurn, type Evening } from '../../evening/evening';
import { typedMatch, type TypedResult } from '../../matches/typed-in';
import { whoIs } from '../../players/players';
import { gameId, knownGames, playedGames, type PlayedGame } from '../../records/games';
import { eveningStore, now } from './evening-store';
import { matchStore } from './match-store';

const THIS_DEVICE = { store: matchStore, evenings: eveningStore };

/** It reads only the rows of those hours. Rejects when the browser refuses. */
export async function eveningGames(evening: Evening, store = matchStore): Promise<PlayedGame[]> {
  const rows = await store.database.matches
    .where('startedAt')
    .between(evening.startedAt, endOf(evening), true, true)
    .toArray();
  const players = store.players.get();
  const kept = rows.filter(({ deletedAt }) => !deletedAt).map(store.named);
  return gamesOf(evening, playedGames(kept, players), players);
}

/** `isTurn`: these were the two who were due at the evening's own table. */
export async function typeIn(
  evening: Evening,
  { forfeit, isTurn, ...result }: TypedResult & { forfeit: boolean; isTurn: boolean },
  { store, evenings } = THIS_DEVICE,
): Promise<void> {
  const who = result.seats.map((seat) => whoIs(store.players.get(), seat));
  const besides = knownGames(await eveningGames(evening, store), who);
  const [at] = [now(), endOf(evening)].sort();
  const match = typedMatch(result, { forfeit, since: evening.startedAt, besides }, at);
  await store.save(match);
  if (isTurn) evenings.change(evening.id, (stored) => withTurn(stored, match.id));
}

/** The typed-in game was not the refereed one that was taken for it, so both count. */
export async function tellApart({ match, refereedAs }: PlayedGame, store = matchStore) {
  await store.change(match.id, ({ typedIn, ...stored }) => {
    if (!typedIn || !refereedAs) return { ...stored, typedIn };
    const besides = [...typedIn.besides, gameId(refereedAs)];
    return { ...stored, typedIn: { ...typedIn, besides } };
  });
}
