import { RIVAL } from '@/lib/coach/moves';
import { isStuck } from '@/lib/coach/practice';
import { cardsLeft, type Game } from '@/lib/games/speed';
import { PlayingCard } from '../../ui/playing-card';
import { BotFace } from '../bot-face';

/** The other player: all that you would see and hear of them across a table. */
export function Rival({ name, game }: { name: string; game: Game }) {
  const left = cardsLeft(game)[RIVAL];
  return (
    <div role="group" aria-label={name} className="flex items-center justify-center gap-3">
      <BotFace name={name} className="text-4xl short:text-2xl" />
      <span aria-hidden className="flex w-20 -space-x-4.5 short:hidden">
        {game.hands[RIVAL].map((_, i) => (
          <PlayingCard key={i} card="back" className="w-7.5" />
        ))}
      </span>
      <span className="whitespace-nowrap">
        <b className="text-xl">{left}</b> left
      </span>
      <span role="status" className="w-23">
        {!game.outcome && isStuck(game, RIVAL) && (
          <span className="paper block rounded-2xl rounded-bl-sm bg-surface py-1 text-center text-sm font-bold text-ink">
            I’m stuck!
          </span>
        )}
      </span>
    </div>
  );
}
