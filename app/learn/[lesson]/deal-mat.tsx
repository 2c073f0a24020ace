import type { ReactNode } from 'react';
import { drawPileOf, isRound } from '@/lib/coach/any-game';
import { LEARNER, RIVAL } from '@/lib/coach/moves';
import { BOTS } from '@/lib/coach/practice';
import type { Place, Task } from '@/lib/coach/tasks';
import { CardFan } from '../card-fan';
import { BotFace } from '../bot-face';
import { backIn, Stack } from '../table/stacks';
import { PlayingCard } from '../../ui/playing-card';

const NAMES = { centre: 'Middle', side: 'Side pile', hand: 'Your hand', draw: 'Draw pile' };
const HEXAL_NAMES = { ...NAMES, side: 'Target deck', draw: 'Your stack' };
const SIZE = 'w-[calc(var(--card)*0.64)]';
const FAR_SIZE = 'w-[calc(var(--card)*0.45)]';

interface Props {
  task: Task & { kind: 'deal' };
  onTap: (place: Place) => void;
}

/** The table, filling up as the learner deals it. */
export function DealMat({ task: { game, place: due, dealt }, onTap }: Props) {
  const [names, back] = [isRound(game) ? HEXAL_NAMES : NAMES, backIn(game)];
  const gap = (size: string) => <PlayingCard card="empty" className={size} />;
  const stack = (place: Place, count: number, size = SIZE) =>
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
        cards={game.hands[seat].map((card) =>
          !dealt.includes('hand') ? 'empty' : seat === LEARNER ? card : back,
        )}
        className={size}
      />
    </span>
  );
  const spot = (place: Place, cards: ReactNode) => (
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
  // In Hexal Speed the hand is taken from the stack, and lies in it until then.
  const drawPile = (seat: number, size: string) => {
    const undealt = isRound(game) && !dealt.includes('hand') ? game.hands[seat].length : 0;
    return stack('draw', drawPileOf(game, seat).length + undealt, size);
  };
  function middle() {
    if (isRound(game)) return spot('side', stack('side', game.targetDeck.length));
    const { sidePileSize } = game.rules;
    const side = sidePileSize > 0 && spot('side', stack('side', sidePileSize));
    return (
      <>
        {side}
        {spot(
          'centre',
          <>
            {stack('centre', 1)}
            {stack('centre', 1)}
          </>,
        )}
        {side}
      </>
    );
  }

  return (
    <div className="flex flex-1 flex-col items-center justify-evenly gap-3">
      <div aria-hidden className="flex flex-wrap justify-center gap-x-12 gap-y-1">
        {game.hands.map(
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
      <div className="flex gap-2 sm:gap-6">{middle()}</div>
      <div className="flex gap-2 sm:gap-6">
        {spot('hand', hand(LEARNER, SIZE))}
        {drawPileOf(game, LEARNER).length > 0 && spot('draw', drawPile(LEARNER, SIZE))}
      </div>
    </div>
  );
}
