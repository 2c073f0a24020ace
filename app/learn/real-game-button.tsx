import type { Game } from '@/lib/games/game';
import { screensOf } from '../games/screens-of';
import { ButtonLink } from '../ui/button';

/** The way from a course to the table. */
export function RealGameButton({ game, large }: { game: Game; large?: boolean }) {
  const { RealGame } = screensOf(game);
  if (RealGame) return <RealGame large={large} />;
  return (
    <ButtonLink href={`/referee/?game=${game.id}`} icon="cards" large={large}>
      A real game
    </ButtonLink>
  );
}
