import type { Card } from '@/lib/decks/deck';
import { deckWith } from '@/lib/decks/list';
import type { PileCard } from '@/lib/games/engine';
import { LEARNER } from '@/lib/games/replies';
import { PlayingCard } from '../../ui/playing-card';

const TILTS = ['-rotate-2', 'rotate-4', '-rotate-5', 'rotate-1'];
const SHOWN = 3;

/** The row that the piles lie in. */
export const PILE_ROW = 'relative flex items-center gap-1 sm:gap-5';

export const labelOf = (card: Card): string => deckWith(card).name(card);

const arrival = (seat: number | null): string =>
  seat === null ? 'learn-turn' : seat === LEARNER ? 'learn-from-near' : 'learn-from-far';

interface PileProps {
  pile: number;
  name: string;
  cards: readonly PileCard[];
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
              key={`${depth} ${card}`}
              card={card}
              className={`w-(--card) [grid-area:1/1] ${TILTS[depth % TILTS.length]} ${arrival(seat)}`}
            />
          ),
      )}
    </button>
  );
}

/** A face-down stack with its count. `className` gives it its width. */
export function Stack(props: { count: number; back: string; className: string }) {
  const { count, back, className } = props;
  return (
    <span aria-hidden className="relative grid shrink-0 place-items-center">
      <PlayingCard card={count ? back : 'empty'} className={`[grid-area:1/1] ${className}`} />
      <span className="grid h-8 min-w-8 place-items-center rounded-full px-0.5 bg-white text-lg font-bold text-black [grid-area:1/1] short:h-6 short:min-w-6 short:text-sm">
        {count}
      </span>
    </span>
  );
}

export function SidePile({ name, count, back }: { name: string; count: number; back: string }) {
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
