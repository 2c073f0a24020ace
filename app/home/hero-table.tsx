import type { Card } from '@/lib/decks/deck';
import { Icon } from '../ui/icons';
import { PlayingCard } from '../ui/playing-card';

const TILTS = ['-rotate-12', 'rotate-9', '-rotate-2'];

function Pile({ cards }: { cards: Card[] }) {
  return (
    <div className="grid w-[40%] outline-2 outline-offset-16 lg:outline-offset-22 outline-accent/80 outline-dashed rounded-sm">
      {cards.map((card, i) => (
        <PlayingCard key={card} card={card} className={`w-full [grid-area:1/1] ${TILTS[i]}`} />
      ))}
    </div>
  );
}

/** A picture of the referee at work, beside the home page's headline. */
export function HeroTable() {
  return (
    <div
      role="img"
      aria-label="Two piles of cards. The referee calls: Nine on a six. Sam, take it back."
      className="mx-auto flex w-full max-w-60 flex-col items-center gap-10 pt-6 lg:max-w-sm"
    >
      <div className="flex w-full justify-between">
        <Pile cards={['TC', 'JD', 'QH']} />
        <Pile cards={['7C', '6H', '9S']} />
      </div>
      <p className="paper flex items-center gap-2 rounded-full bg-surface px-4 py-2.5 font-display font-bold whitespace-nowrap text-ink shadow-card lg:text-xl">
        <Icon name="flag" className="text-foul" />
        Nine on a six. Sam, take it back.
      </p>
    </div>
  );
}
