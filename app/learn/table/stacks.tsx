import { cardName } from '@/lib/games/card-names';
import type { PileCard } from '@/lib/games/speed';
import { PlayingCard } from '../../ui/playing-card';

const TILTS = ['-rotate-2', 'rotate-4', '-rotate-5', 'rotate-1'];
const ARRIVALS = ['learn-from-near', 'learn-from-far'];
const SHOWN = 3;

interface PileProps {
  pile: number;
  name: string;
  cards: readonly PileCard[];
  hinted: boolean;
  /** A card has been lifted, and could be put here. */
  inviting: boolean;
  onTap: () => void;
}

export function CentrePile({ pile, name, cards, hinted, inviting, onTap }: PileProps) {
  const top = cards.at(-1);
  return (
    <button
      type="button"
      data-pile={pile}
      aria-label={`${name}: ${top ? cardName(top.card) : 'face down'}`}
      onClick={onTap}
      className={`relative grid shrink-0 rounded-xl border-2 border-dashed p-1.5 ${inviting ? 'border-accent' : 'border-transparent'} ${hinted ? 'learn-beckon' : ''}`}
    >
      {!top && <PlayingCard card="back" className="w-(--card)" />}
      {cards.map(
        ({ card, seat }, depth) =>
          depth >= cards.length - SHOWN && (
            <PlayingCard
              key={card}
              card={card}
              className={`w-(--card) [grid-area:1/1] ${TILTS[depth % TILTS.length]} ${seat === null ? 'learn-turn' : ARRIVALS[seat]}`}
            />
          ),
      )}
    </button>
  );
}

/** A face-down stack with its count. `className` gives it its width. */
export function Stack({ count, className }: { count: number; className: string }) {
  return (
    <span aria-hidden className="relative grid shrink-0 place-items-center">
      <PlayingCard card={count ? 'back' : 'empty'} className={`[grid-area:1/1] ${className}`} />
      <span className="grid size-8 place-items-center rounded-full bg-white text-lg font-bold text-black [grid-area:1/1] short:size-6 short:text-sm">
        {count}
      </span>
    </span>
  );
}

export function SidePile({ count }: { count: number }) {
  return (
    <div role="img" aria-label={`Side pile of ${count}`}>
      <Stack count={count} className="w-[calc(var(--card)*0.55)] sm:w-[calc(var(--card)*0.7)]" />
    </div>
  );
}
