import { useState } from 'react';
import { seatPair } from '@/lib/browser/session/evening-seats';
import { eveningStore, now } from '@/lib/browser/storage/evening-store';
import { settings } from '@/lib/browser/storage/settings';
import { ORDERS, PLAYERS, type Evening } from '@/lib/evening/evening';
import { ORDER_NAMES } from '@/lib/evening/words';
import { GAMES } from '@/lib/games/list';
import { isDuel } from '@/lib/games/rules';
import { inWords } from '@/lib/log';
import { newId } from '@/lib/matches/match';
import { idOf, listed, playerWith, seatFor } from '@/lib/players/players';
import { PlayerPicker } from '../players/player-picker';
import { usePlayers } from '../players/use-players';
import { Button } from '../ui/button';
import { Unseen } from '../ui/unseen';

/** Two play at a time, so it is for a game of two. */
const [GAME] = GAMES.filter(isDuel);

const HOW: Record<Evening['order'], string> = {
  'winner-stays': 'The loser gives their seat to whoever has waited longest.',
  'round-robin': 'Everyone plays everyone once, and then a new round begins.',
};

export function StartForm() {
  const players = usePlayers();
  const everyone = listed(players);
  const [ids, setIds] = useState<string[]>([]);
  const [order, setOrder] = useState<Evening['order']>(ORDERS[0]);
  const [adding, setAdding] = useState(false);
  const chosen = [...new Set(ids.flatMap((id) => playerWith(players, id) ?? []))];
  const full = chosen.length >= PLAYERS.most;

  function start(): void {
    const at = now();
    const moves = chosen.map((player) => ({ type: 'join' as const, seat: seatFor(player), at }));
    const evening = { id: newId(), game: GAME.id, order, startedAt: at, moves, turns: [] };
    settings.update({ game: GAME.id });
    seatPair(evening, moves.slice(0, 2));
    eveningStore.begin(evening);
  }

  return (
    <section className="felt grid grid-cols-1 gap-4 rounded-3xl p-4 sm:p-8">
      <div>
        <h2 className="text-2xl">Who is playing?</h2>
        <p className="text-muted">
          Choose {inWords(PLAYERS.fewest)} to {inWords(PLAYERS.most)}. The first two begin, and the
          referee calls the rest in turn.
        </p>
      </div>
      <div role="group" aria-label="Who is playing?" className="relative flex flex-wrap gap-2">
        {everyone.map((player) => {
          const place = chosen.indexOf(player);
          const others = chosen.flatMap(({ id }) => (id === player.id ? [] : id));
          return (
            <Button
              key={player.id}
              aria-pressed={place >= 0}
              disabled={full && place < 0}
              className="wrap-anywhere aria-pressed:border-accent"
              onClick={() => setIds(place < 0 ? [...others, player.id] : others)}
            >
              <span aria-hidden className="w-3 shrink-0 text-accent">
                {place < 0 ? '+' : place + 1}
              </span>
              <bdi>{player.name}</bdi>
            </Button>
          );
        })}
        <Unseen key={everyone.map(({ id }) => id).join()} />
      </div>
      <Button
        icon="person"
        disabled={full}
        className="justify-self-start"
        onClick={() => setAdding(true)}
      >
        Add a player
      </Button>
      <div>
        <div role="group" aria-label="Order of play" className="mb-2 flex flex-wrap gap-2">
          {ORDERS.map((one) => (
            <Button
              key={one}
              aria-pressed={one === order}
              icon={one === order ? 'check' : undefined}
              className="aria-pressed:border-accent"
              onClick={() => setOrder(one)}
            >
              {ORDER_NAMES[one]}
            </Button>
          ))}
        </div>
        <p className="text-muted">{HOW[order]}</p>
      </div>
      <Button
        look="primary"
        large
        disabled={chosen.length < PLAYERS.fewest}
        className="sm:justify-self-start"
        onClick={start}
      >
        Start the evening
      </Button>
      {adding && (
        <PlayerPicker
          title="Add a player"
          onPick={(seat) => {
            setAdding(false);
            setIds([...ids, idOf(seat)]);
          }}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}
