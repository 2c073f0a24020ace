import type { ReactNode } from 'react';
import { LEARNER, RIVAL } from '@/lib/coach/moves';
import { BOTS } from '@/lib/coach/practice';
import type { Place, Task } from '@/lib/coach/tasks';
import { CardFan } from '../card-fan';
import { BotFace } from '../bot-face';
import { Stack } from '../table/stacks';
import { PlayingCard } from '../../ui/playing-card';

const NAMES = { centre: 'Middle', side: 'Side pile', hand: 'Your hand', draw: 'Draw pile' };
const SIZE = 'w-[calc(var(--card)*0.64)]';
const FAR_SIZE = 'w-[calc(var(--card)*0.45)]';

interface Props {
  task: Task & { kind: 'deal' };
  onTap: (place: Place) => void;
}

/** The table, filling up as the learner deals it. */
export function DealMat({ task: { game, place: due, dealt }, onTap }: Props) {
  const gap = (size: string) => <PlayingCard card="empty" className={size} />;
  const stack = (place: Place, count: number, size = SIZE) =>
    dealt.includes(place) ? (
      <span className="learn-pop">
        <Stack count={count} className={size} />
      </span>
    ) : (
      gap(size)
    );
  const hand = (seat: number, size: string) => (
    <span key={`${dealt.includes('hand')}`} className="learn-turn px-2">
      <CardFan
        cards={game.hands[seat].map((card) =>
          !dealt.includes('hand') ? 'empty' : seat === LEARNER ? card : 'back',
        )}
        className={size}
      />
    </span>
  );
  const spot = (place: Place, cards: ReactNode) => (
    <button
      type="button"
      aria-label={NAMES[place]}
      onClick={() => onTap(place)}
      className={`grid justify-items-center gap-1 rounded-lg p-1.5 text-sm font-semibold sm:text-lg short:text-xs ${place === due ? 'learn-beckon' : ''}`}
    >
      <span className="flex gap-2">{cards}</span>
      {NAMES[place]}
    </button>
  );
  const side = game.rules.sidePileSize > 0 && spot('side', stack('side', game.rules.sidePileSize));

  return (
    <div className="flex flex-1 flex-col items-center justify-evenly gap-3">
      <div aria-hidden className="flex items-center gap-4">
        {stack('draw', game.drawPiles[RIVAL].length, FAR_SIZE)}
        {hand(RIVAL, FAR_SIZE)}
        <BotFace name={BOTS[0].name} className="text-4xl" />
      </div>
      <div className="flex gap-2 sm:gap-6">
        {side}
        {spot(
          'centre',
          <>
            {stack('centre', 1)}
            {stack('centre', 1)}
          </>,
        )}
        {side}
      </div>
      <div className="flex gap-2 sm:gap-6">
        {spot('hand', hand(LEARNER, SIZE))}
        {spot('draw', stack('draw', game.drawPiles[LEARNER].length))}
      </div>
    </div>
  );
}
