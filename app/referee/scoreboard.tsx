import type { HouseRules } from '@/lib/games/speed';
import { pileName, type Scoresheet } from '@/lib/referee';
import { PileHint } from '../learn/pile-hint';
import { Icon } from '../ui/icons';
import { PlayingCard } from '../ui/playing-card';

interface Props {
  sheet: Scoresheet;
  names: readonly string[];
  /** By seat, in a match of several games. */
  wins?: number[];
  /** The rules to coach by. The demo has no coach. */
  rules?: HouseRules;
  onCorrect: (call: number) => void;
}

interface PlayerProps {
  name: string;
  left: number;
  wins?: number;
  mirrored?: boolean;
}

function Player({ name, left, wins, mirrored }: PlayerProps) {
  return (
    <div
      role="group"
      aria-label={name}
      className={`flex min-w-0 items-center gap-2 lg:gap-4 ${mirrored ? 'flex-row-reverse text-right' : ''}`}
    >
      <span className="text-5xl leading-none font-bold tabular-nums lg:text-8xl">{left}</span>{' '}
      <span className="min-w-0">
        <span className="block truncate font-display text-lg leading-tight font-bold lg:text-3xl">
          {name}
        </span>{' '}
        <span className="block text-sm text-muted lg:text-base">
          {left === 1 ? 'card' : 'cards'} left
          {wins !== undefined && (
            <span className="max-sm:block">
              <span className="max-sm:hidden"> · </span>
              {wins} {wins === 1 ? 'win' : 'wins'}
            </span>
          )}
        </span>
      </span>
    </div>
  );
}

function TopCard({ sheet, pile, rules, onCorrect }: Omit<Props, 'names'> & { pile: number }) {
  const top = sheet.piles[pile].at(-1);
  const size = 'w-[min(38cqw,68cqh)]';
  if (!top) return <PlayingCard card="back" className={size} />;
  const flagged = top.type !== 'play' && top.type !== 'flip';
  const isFoul = top.type === 'foul';
  return (
    <button
      type="button"
      title={`Correct ${pileName(pile)}`}
      onClick={() => onCorrect(top.id)}
      className="relative rounded-xl"
    >
      <PlayingCard
        key={top.id}
        card={top.card ?? 'unread'}
        className={`${size} animate-land ${flagged ? 'ring-6' : ''} ${isFoul ? 'ring-alarm' : 'ring-accent'}`}
      />
      <span className="sr-only">on {pileName(pile)}</span>
      {rules && <PileHint sheet={sheet} rules={rules} pile={pile} />}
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

/** What must read from a metre away: cards to play, the two top cards, and flips left. */
export function Scoreboard({ sheet, names, wins, rules, onCorrect }: Props) {
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Player name={names[0]} left={sheet.cardsLeft[0]} wins={wins?.[0]} />
        <Player name={names[1]} left={sheet.cardsLeft[1]} wins={wins?.[1]} mirrored />
      </div>
      <div
        role="group"
        aria-label="Centre piles"
        className="flex min-h-32 flex-1 items-center justify-center [container-type:size] short:min-h-24"
      >
        <TopCard sheet={sheet} pile={0} rules={rules} onCorrect={onCorrect} />
        <p className="w-[min(22cqw,8rem)] text-center text-sm text-muted lg:text-base">
          <span className="block text-3xl font-bold text-ink lg:text-5xl">{sheet.flipsLeft}</span>{' '}
          {sheet.flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        <TopCard sheet={sheet} pile={1} rules={rules} onCorrect={onCorrect} />
      </div>
    </>
  );
}
