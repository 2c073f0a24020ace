import type { Card } from '@/lib/decks/deck';
import { PlayingCard } from '../ui/playing-card';

/** A white card needs an edge on white paper. */
export const PRINTED_CARD = 'border border-black/30 print:shadow-none';

/** A few cards as an emblem. `className` gives each its width. */
export function CardFan({ cards, className }: { cards: readonly Card[]; className: string }) {
  const [overlap, degrees] = cards.length > 6 ? ['-space-x-9', 8] : ['-space-x-5', 12];
  return (
    <span aria-hidden className={`flex shrink-0 justify-center ${overlap}`}>
      {cards.map((card, i) => (
        <span key={i} style={{ rotate: `${(i - (cards.length - 1) / 2) * degrees}deg` }}>
          <PlayingCard card={card} className={className} />
        </span>
      ))}
    </span>
  );
}
