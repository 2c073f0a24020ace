import { useEffect } from 'react';
import type { LiveMatch } from '@/lib/browser/session/live-match';
import { settings } from '@/lib/browser/storage/settings';
import { GAME_NAMES, GAMES, isHexal } from '@/lib/games/any-game';
import { Button } from '../ui/button';
import { useStore } from '../ui/use-store';

/** The game to referee. A link can choose it with `?game=hexal`. */
export function GameChoice() {
  const { game } = useStore(settings);
  useEffect(() => {
    const asked = GAMES.find((id) => id === new URLSearchParams(location.search).get('game'));
    if (!asked) return;
    settings.update({ game: asked });
    history.replaceState(null, '', location.pathname);
  }, []);
  return (
    <div role="group" aria-label="Game" className="flex gap-1 *:flex-auto max-sm:w-full">
      {GAMES.map((id) => (
        <Button
          key={id}
          aria-pressed={id === game}
          icon={id === game ? 'check' : undefined}
          className="aria-pressed:border-accent"
          onClick={() => settings.update({ game: id })}
        >
          {GAME_NAMES[id]}
        </Button>
      ))}
    </div>
  );
}

/** Changes the game at an open table. A match that has begun stays in the library. */
export function OtherGameButton({ match, onDone }: { match: LiveMatch; onDone?: () => void }) {
  const game = isHexal(useStore(match.state).rules) ? 'speed' : 'hexal';
  function change(): void {
    onDone?.();
    settings.update({ game, hexalSeats: [] });
    if (match.begun) match.newMatch();
  }
  return <Button onClick={change}>Change to {GAME_NAMES[game]}</Button>;
}
