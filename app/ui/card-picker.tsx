import type { AnyCard } from '@/lib/games/any-game';
import { cardLabel, cardName } from '@/lib/games/card-names';
import { RANKS, SUITS, suitOf, type Card } from '@/lib/games/cards';
import { isHexalCard } from '@/lib/games/hexal/cards';
import { HexalChip } from './hexal-card';
import { useTerms } from './table-terms';

const inkOf = (card: Card) => ('DH'.includes(suitOf(card)) ? 'text-alarm' : 'text-black');

/** A card's name as a small white card, for lists and sentences. */
export function CardChip({ card }: { card: AnyCard | null }) {
  if (card && isHexalCard(card)) return <HexalChip card={card} />;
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

/** One of the reader's guesses, offered as an answer. */
export function CardAnswer({ card, onClick }: { card: AnyCard; onClick: () => void }) {
  const { name } = useTerms();
  const hexal = isHexalCard(card);
  return (
    <button
      type="button"
      aria-label={`It was the ${name(card)}`}
      onClick={onClick}
      className={`h-11 min-w-14 rounded-lg border border-black/30 bg-white font-bold ${hexal ? '*:border-0' : `text-xl ${inkOf(card)}`}`}
    >
      {hexal ? <HexalChip card={card} /> : cardLabel(card)}
    </button>
  );
}

interface Props {
  /** The card that stands now. */
  value?: Card | null;
  onPick: (card: Card) => void;
}

/** All 52 cards, each one tap away. It needs a `wide` dialog to show a suit on one line. */
export function CardPicker({ value, onPick }: Props) {
  return (
    <div role="group" aria-label="All cards" className="@container grid gap-2">
      {SUITS.map((suit) => (
        <div key={suit} className="grid grid-cols-7 gap-1 @xl:grid-cols-13">
          {RANKS.map((rank): Card => `${rank}${suit}`).map((card) => (
            <button
              key={card}
              type="button"
              aria-label={cardName(card)}
              aria-current={card === value}
              onClick={() => onPick(card)}
              className={`h-10 rounded-lg border border-black/25 bg-white font-bold hover:border-black aria-[current=true]:ring-4 aria-[current=true]:ring-accent @xl:h-12 @xl:text-lg ${inkOf(card)}`}
            >
              {cardLabel(card)}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
