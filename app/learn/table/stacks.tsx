import { isRound, type AnyGame } from '@/lib/coach/any-game';
import { LEARNER } from '@/lib/coach/moves';
import type { AnyCard } from '@/lib/games/any-game';
import { cardName } from '@/lib/games/card-names';
import { hexalCardName, isHexalCard } from '@/lib/games/hexal';
import { PlayingCard } from '../../ui/playing-card';

const TILTS = ['-rotate-2', 'rotate-4', '-rotate-5', 'rotate-1'];
const SHOWN = 3;

type Back = 'back' | 'hexal-back';
export const backIn = (game: AnyGame): Back => (isRound(game) ? 'hexal-back' : 'back');
export const labelOf = (card: AnyCard): string =>
  isHexalCard(card) ? hexalCardName(card) : cardName(card);

const arrival = (seat: number | null): string =>
  seat === null ? 'learn-turn' : seat === LEARNER ? 'learn-from-near' : 'learn-from-far';

interface PileProps {
  pile: number;
  name: string;
  cards: readonly { card: AnyCard; seat: number | null }[];
  /** What lies there before a card is turned up. */
  bare: 'back' | 'empty';
  hinted: boolean;
  /** A card has been lifted, and could be put here. */
  inviting: boolean;
  onTap: () => void;
}

export function CentrePile({ pile, name, cards, bare, hinted, inviting, onTap }: PileProps) {
  const top = cards.at(-1);
  return (
    <button
      type="button"
      data-pile={pile}
      aria-label={`${name}: ${top ? labelOf(top.card) : bare === 'back' ? 'face down' : 'none yet'}`}
      onClick={onTap}
      className={`relative grid shrink-0 rounded-xl border-2 border-dashed p-1.5 ${inviting ? 'border-accent' : 'border-transparent'} ${hinted ? 'learn-beckon' : ''}`}
    >
      {!top && <PlayingCard card={bare} className="w-(--card)" />}
      {cards.map(
        ({ card, seat }, depth) =>
          depth >= cards.length - SHOWN && (
            <PlayingCard
              key={card}
              card={card}
              className={`w-(--card) [grid-area:1/1] ${TILTS[depth % TILTS.length]} ${arrival(seat)}`}
            />
          ),
      )}
    </button>
  );
}

/** A face-down stack with its count. `className` gives it its width. */
export function Stack({
  count,
  back,
  className,
}: {
  count: number;
  back: Back;
  className: string;
}) {
  return (
    <span aria-hidden className="relative grid shrink-0 place-items-center">
      <PlayingCard card={count ? back : 'empty'} className={`[grid-area:1/1] ${className}`} />
      <span className="grid h-8 min-w-8 place-items-center rounded-full px-0.5 bg-white text-lg font-bold text-black [grid-area:1/1] short:h-6 short:min-w-6 short:text-sm">
        {count}
      </span>
    </span>
  );
}

export function SidePile({ name, count, back }: { name: string; count: number; back: Back }) {
  return (
    <div role="img" aria-label={`${name} of ${count}`}>
      <Stack
        count={count}
        back={back}
        className="w-[calc(var(--card)*0.55)] sm:w-[calc(var(--card)*0.7)]"
      />
    </div>
  );
}
