import type { ReactNode } from 'react';
import type { Scoresheet } from '@/lib/log';
import { Icon } from '../ui/icons';
import { PlayingCard } from '../ui/playing-card';
import { useTerms } from '../ui/table-terms';

interface Props {
  sheet: Scoresheet;
  pile: number;
  /** What lies there before the first card. */
  bare: string;
  onCorrect: (call: number) => void;
  children?: ReactNode;
}

/** A pile's top card on the scoreboard, one tap from its correction. */
export function TopCard({ sheet, pile, bare, onCorrect, children }: Props) {
  const terms = useTerms();
  const top = sheet.piles[pile].at(-1);
  const size = 'w-[min(38cqw,68cqh)]';
  if (!top) return <PlayingCard card={bare} className={size} />;
  const flagged = top.type !== 'play' && top.type !== 'flip';
  const isFoul = top.type === 'foul';
  return (
    <button
      type="button"
      title={`Correct ${terms.pile(pile)}`}
      onClick={() => onCorrect(top.id)}
      className="relative rounded-xl"
    >
      <PlayingCard
        key={top.id}
        card={top.card ?? 'unread'}
        className={`${size} animate-land ${flagged ? 'ring-6' : ''} ${isFoul ? 'ring-alarm' : 'ring-accent'}`}
      />
      <span className="sr-only">on {terms.pile(pile)}</span>
      {children}
      {flagged && (
        <span
          className={`absolute -top-1 -right-3 flex items-center gap-1.5 rounded-full px-3 py-1 font-bold capitalize shadow-card lg:text-2xl ${isFoul ? 'bg-alarm text-white' : 'bg-accent text-on-accent'}`}
        >
          <Icon name={top.type === 'query' ? 'question' : 'flag'} />
          {top.type === 'query' ? 'unsure' : top.type}
        </span>
      )}
    </button>
  );
}

export const PILES =
  'flex min-h-32 flex-1 items-center justify-center [container-type:size] short:min-h-24';
