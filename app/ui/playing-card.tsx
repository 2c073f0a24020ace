import { sitePath } from '@/lib/browser/site-path';
import { cardName } from '@/lib/games/card-names';
import type { Card } from '@/lib/games/cards';

/** `unread` is a card that is there but unknown; `empty` is the place where one would lie. */
export type Face = Card | 'back' | 'unread' | 'empty';

const BLANKS = {
  unread: { name: 'unread card', look: 'bg-white text-neutral-600 shadow-card', sign: '?' },
  empty: { name: 'no card', look: 'border-2 border-dashed border-line', sign: '' },
};

/** As wide as `className` makes it, as in `w-20`. */
export function PlayingCard({ card, className = '' }: { card: Face; className?: string }) {
  const shape = `aspect-[5/7] rounded-[5%/3.6%] select-none ${className}`;
  if (card === 'unread' || card === 'empty') {
    const { name, look, sign } = BLANKS[card];
    return (
      <svg role="img" aria-label={name} viewBox="0 0 50 70" className={`${shape} ${look}`}>
        <text x="25" y="47" textAnchor="middle" className="fill-current font-display text-[36px]">
          {sign}
        </text>
      </svg>
    );
  }
  return (
    <img
      src={sitePath(`/cards/${card}.svg`)}
      alt={card === 'back' ? 'face-down card' : cardName(card)}
      draggable={false}
      className={`${shape} bg-white shadow-card`}
    />
  );
}
