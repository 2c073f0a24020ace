import { sitePath } from '@/lib/browser/page/site-path';
import type { Card } from '@/lib/decks/deck';
import { cardLabel, cardName } from '@/lib/decks/standard/card-names';
import { JOKER, RANKS, suitOf, SUITS } from '@/lib/decks/standard/cards';
import type { FaceProps, PickerProps } from '../pictures';

const inkOf = (card: Card) => ('DH'.includes(suitOf(card)) ? 'text-alarm' : 'text-black');

/** A null card is one that was not read. */
export function StandardChip({ card }: { card: Card | null }) {
  return (
    <span
      role="img"
      aria-label={card ? cardName(card) : 'unread card'}
      className={`inline-block min-w-[2.5em] shrink-0 rounded-md border border-black/20 bg-white px-1 py-0.5 text-center font-bold ${card ? inkOf(card) : 'text-black'}`}
    >
      {card ? cardLabel(card) : '?'}
    </span>
  );
}

export const standardPicture = (card: Card): string => sitePath(`/cards/${card}.svg`);

export function StandardFace({ card, className }: FaceProps) {
  const name = card === 'back' ? 'face-down card' : cardName(card);
  return <img src={standardPicture(card)} alt={name} draggable={false} className={className} />;
}

/** All 52 cards and the joker, each one tap away. It needs a `wide` dialog to show a suit on one line. */
export function StandardPicker({ value, onPick }: PickerProps) {
  const choice = (card: Card, size = '') => (
    <button
      key={card}
      type="button"
      aria-label={cardName(card)}
      aria-current={card === value}
      onClick={() => onPick(card)}
      className={`h-10 rounded-lg border border-black/25 bg-white font-bold hover:border-black aria-[current=true]:ring-4 aria-[current=true]:ring-accent @xl:h-12 @xl:text-lg ${size} ${inkOf(card)}`}
    >
      {cardLabel(card)}
    </button>
  );
  return (
    <div role="group" aria-label="All cards" className="@container grid gap-2">
      {SUITS.map((suit) => (
        <div key={suit} className="grid grid-cols-7 gap-1 @xl:grid-cols-13">
          {RANKS.map((rank) => choice(`${rank}${suit}`))}
          {suit === SUITS.at(-1) && choice(JOKER, 'text-xs @xl:col-span-2')}
        </div>
      ))}
    </div>
  );
}
