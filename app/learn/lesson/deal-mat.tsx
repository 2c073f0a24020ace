import type { ReactNode } from 'react';
import { BOTS } from '@/lib/coach/practice';
import { LEARNER, RIVAL } from '@/lib/games/replies';
import { gameOf } from '@/lib/games/rules';
import type { DealPlace, Task } from '@/lib/games/tasks';
import { screensOf } from '../../games/screens-of';
import { PlayingCard } from '../../ui/playing-card';
import { BotFace } from '../bot-face';
import { CardFan } from '../card-fan';
import { Stack } from '../table/stacks';

const SIZE = 'w-[calc(var(--card)*0.64)]';
const FAR_SIZE = 'w-[calc(var(--card)*0.45)]';

interface Props {
  task: Task & { kind: 'deal' };
  onTap: (place: DealPlace) => void;
}

/** The table, filling up as the learner deals it. */
export function DealMat({ task: { position, place: due, dealt }, onTap }: Props) {
  const game = gameOf(position.rules);
  const [{ back }, { drawPiles }] = [game.deck, game.engine.view(position)];
  const { places: names, DealtMiddle } = screensOf(game);
  const gap = (size: string) => <PlayingCard card="empty" className={size} />;
  const stack = (place: DealPlace, count: number, size = SIZE) =>
    dealt.includes(place) ? (
      <span className="learn-pop">
        <Stack count={count} back={back} className={size} />
      </span>
    ) : (
      gap(size)
    );
  const hand = (seat: number, size: string) => (
    <span key={`${dealt.includes('hand')}`} className="learn-turn px-2">
      <CardFan
        cards={position.hands[seat].map((card) =>
          !dealt.includes('hand') ? 'empty' : seat === LEARNER ? card : back,
        )}
        className={size}
      />
    </span>
  );
  const spot = (place: DealPlace, cards: ReactNode) => (
    <button
      type="button"
      aria-label={names[place]}
      onClick={() => onTap(place)}
      className={`grid justify-items-center gap-1 rounded-lg p-1.5 text-sm font-semibold sm:text-lg short:text-xs ${place === due ? 'learn-beckon' : ''}`}
    >
      <span className="flex gap-2">{cards}</span>
      {names[place]}
    </button>
  );
  // A hand that is dealt after the draw pile is taken from it, and lies in it until then.
  const drawPile = (seat: number, size: string) => {
    const undealt = dealt.includes('hand') ? 0 : position.hands[seat].length;
    return stack('draw', drawPiles[seat].length + undealt, size);
  };

  return (
    <div className="flex flex-1 flex-col items-center justify-evenly gap-3">
      <div aria-hidden className="flex flex-wrap justify-center gap-x-12 gap-y-1">
        {position.hands.map(
          (_, seat) =>
            seat >= RIVAL && (
              <div key={seat} className="flex items-center gap-4">
                {drawPile(seat, FAR_SIZE)}
                {hand(seat, FAR_SIZE)}
                <BotFace name={BOTS[0].name} className="text-4xl" />
              </div>
            ),
        )}
      </div>
      <div className="flex gap-2 sm:gap-6">
        <DealtMiddle position={position} spot={spot} stack={stack} />
      </div>
      <div className="flex gap-2 sm:gap-6">
        {spot('hand', hand(LEARNER, SIZE))}
        {drawPiles[LEARNER].length > 0 && spot('draw', drawPile(LEARNER, SIZE))}
      </div>
    </div>
  );
}
