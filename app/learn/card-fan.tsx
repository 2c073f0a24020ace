import type { Card } from '@/lib/decks/deck';
import { PlayingCard } from '../ui/playing-card';

/** A white card needs an edge on white paper. */
export const PRINTED_CARD = 'border border-black/30 print:shadow-none';

/** A few cards as an emblem. `className` gives each its width. */
export function CardFan({ cards, className }: { cards: readonly Card[]; className: string }) {
  return (
    <span aria-hidden className="flex shrink-0 justify-center -space-x-5">
      {cards.map((card, i) => (
        <span key={i} style={{ rotate: `${(i - (cards.length - 1) / 2) * 12}deg` }}>
          <PlayingCard card={card} className={className} />
        </span>
      ))}
    </span>
  );
}
