import type { Specimen } from '@/lib/browser/worker/deck-survey';
import type { Card } from '@/lib/decks/deck';
import { cardLabel, cardName } from '@/lib/decks/standard/card-names';
import { RANKS, SUITS } from '@/lib/decks/standard/cards';
import { PlayingCard } from '../../ui/playing-card';

const BY_SUIT = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

interface Props {
  specimens: readonly Specimen[];
  onCheck: (id: number) => void;
}

/** The 52 places, filling up as the cards are seen. */
export function DeckGrid({ specimens, onCheck }: Props) {
  return (
    <ul aria-label="The deck" className="grid grid-cols-13 gap-px sm:gap-1">
      {BY_SUIT.map((card) => {
        const seen = specimens.findLast((specimen) => specimen.card === card);
        return (
          <li key={card} className="grid">
            {seen ? (
              <button type="button" title="Check this card" onClick={() => onCheck(seen.id)}>
                <PlayingCard card={card} className="w-full animate-land" />
              </button>
            ) : (
              <span
                role="img"
                aria-label={`${cardName(card)}, not seen yet`}
                className="grid aspect-[5/7] place-items-center rounded-sm bg-surface text-[10px] text-muted lg:text-sm"
              >
                {cardLabel(card)}
              </span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
