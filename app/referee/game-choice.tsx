import { useEffect } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { settings } from '@/lib/browser/storage/settings';
import { GAMES } from '@/lib/games/list';
import { GAME_IDS } from '@/lib/games/rules';
import { Button } from '../ui/button';
import { useGame } from '../ui/table-terms';
import { useStore } from '../ui/use-store';

/** The game to referee. A link can choose it with `?game=hexal`. */
export function GameChoice() {
  const { game } = useStore(settings);
  useEffect(() => {
    const asked = GAME_IDS.find((id) => id === new URLSearchParams(location.search).get('game'));
    if (!asked) return;
    settings.update({ game: asked });
    history.replaceState(null, '', location.pathname);
  }, []);
  return (
    <div role="group" aria-label="Game" className="flex gap-1 *:flex-auto max-sm:w-full">
      {GAMES.map(({ id, name }) => (
        <Button
          key={id}
          aria-pressed={id === game}
          icon={id === game ? 'check' : undefined}
          className="aria-pressed:border-accent"
          onClick={() => settings.update({ game: id })}
        >
          {name}
        </Button>
      ))}
    </div>
  );
}

/** Changes the game at an open table. A match that has begun stays in the library. */
export function OtherGameButtons({ match, onDone }: { match: LiveMatch; onDone?: () => void }) {
  const current = useGame();
  function change(game: string): void {
    onDone?.();
    settings.update({ game, hexalSeats: [] });
    if (match.begun) match.newMatch();
  }
  return GAMES.filter((game) => game !== current).map(({ id, name }) => (
    <Button key={id} onClick={() => change(id)}>
      Change to {name}
    </Button>
  ));
}
