import { backMarks } from '@/lib/artwork/hexal-art';
import { svgAddress } from '@/lib/artwork/svg';
import { sitePath } from '@/lib/browser/page/site-path';
import { cardName } from '@/lib/games/card-names';
import type { Card } from '@/lib/games/cards';
import { isHexalCard, type HexalCard } from '@/lib/games/hexal/cards';
import { HexalFace } from './hexal-card';

/** `unread` is a card that is there but unknown; `empty` is the place where one would lie. */
export type Face = Card | HexalCard | 'back' | 'hexal-back' | 'unread' | 'empty';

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
  if (isHexalCard(card))
    return <HexalFace card={card} className={`${shape} bg-white shadow-card`} />;
  return (
    <img
      src={card === 'hexal-back' ? svgAddress(backMarks()) : sitePath(`/cards/${card}.svg`)}
      alt={card === 'back' || card === 'hexal-back' ? 'face-down card' : cardName(card)}
      draggable={false}
      className={`${shape} bg-white shadow-card`}
    />
  );
}
