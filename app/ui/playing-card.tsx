import { useContext } from 'react';
import type { Card } from '@/lib/decks/deck';
import { deckWith } from '@/lib/decks/list';
import { picturesOf } from '../decks/list';
import { TaughtStyle } from '../decks/pictures';
import { StandardChip } from '../decks/standard/card';

const BLANKS = {
  unread: { name: 'unread card', look: 'bg-white text-neutral-600 shadow-card', sign: '?' },
  empty: { name: 'no card', look: 'border-2 border-dashed border-line', sign: '' },
};

/**
 * A card or a deck's back, as wide as `className` makes it. `unread` is a card that is there but
 * unknown, and `empty` is the place where one would lie.
 */
export function PlayingCard({ card, className = '' }: { card: Card; className?: string }) {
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
  const { Face } = picturesOf(deckWith(card));
  return <Face card={card} className={`${shape} bg-white shadow-card`} />;
}

/** A card as a small white label, for lists and sentences. */
export function CardChip({ card }: { card: Card | null }) {
  if (!card) return <StandardChip card={null} />;
  const { Chip } = picturesOf(deckWith(card));
  return <Chip card={card} />;
}

/** One of the reader's guesses, offered as an answer. */
export function CardAnswer({ card, onClick }: { card: Card; onClick: () => void }) {
  const deck = deckWith(card);
  return (
    <button
      type="button"
      aria-label={`It was the ${deck.name(card, useContext(TaughtStyle)?.names)}`}
      onClick={onClick}
      className={`h-11 min-w-14 rounded-lg border border-black/30 bg-white font-bold *:border-0 ${picturesOf(deck).answerSize}`}
    >
      <CardChip card={card} />
    </button>
  );
}
