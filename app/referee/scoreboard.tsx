import { isHexal, type AnyCard, type AnyRules } from '@/lib/games/any-game';
import type { Card } from '@/lib/games/cards';
import { shownCount, type Scoresheet } from '@/lib/log';
import { PileHint } from '../learn/pile-hint';
import { Icon } from '../ui/icons';
import { Hands } from '../ui/hands';
import { PlayingCard } from '../ui/playing-card';
import { useTerms } from '../ui/table-terms';

interface Props {
  sheet: Scoresheet<AnyCard>;
  names: readonly string[];
  /** By seat, in a match of several games. */
  wins?: number[];
  /** The rules to coach by, when somebody is coached. */
  rules?: AnyRules;
  onCorrect: (call: number) => void;
}

interface PlayerProps {
  name: string;
  left: number | '?';
  wins?: number;
  mirrored?: boolean;
  /** On a phone the name gets a line of its own. */
  stacked: boolean;
}

function Player({ name, left, wins, mirrored, stacked }: PlayerProps) {
  return (
    <div
      role="group"
      aria-label={name}
      className={`flex min-w-0 items-center gap-x-2 lg:gap-x-4 ${stacked ? 'content-end max-sm:flex-wrap' : ''} ${mirrored ? 'flex-row-reverse text-right' : ''}`}
    >
      <span className="text-5xl leading-none font-bold tabular-nums lg:text-8xl">{left}</span>{' '}
      <span className={`min-w-0 ${stacked ? 'max-sm:contents' : ''}`}>
        <span
          className={`block font-display text-lg leading-tight font-bold wrap-anywhere lg:text-3xl ${stacked ? 'max-sm:order-first max-sm:w-full max-sm:text-base' : ''}`}
        >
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
  const terms = useTerms();
  const top = sheet.piles[pile].at(-1);
  const size = 'w-[min(38cqw,68cqh)]';
  if (!top) return <PlayingCard card={terms.hexal ? 'empty' : 'back'} className={size} />;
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
      {rules && !isHexal(rules) && (
        <PileHint sheet={sheet as Scoresheet<Card>} rules={rules} pile={pile} />
      )}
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

const PILES =
  'flex min-h-32 flex-1 items-center justify-center [container-type:size] short:min-h-24';

/** The target, after the card that it was laid on. */
function Target({ sheet, onCorrect }: Pick<Props, 'sheet' | 'onCorrect'>) {
  const beneath = sheet.piles[0].at(-2);
  return (
    <div role="group" aria-label="Target" className={`${PILES} relative`}>
      {beneath && (
        <button
          type="button"
          title="Correct the card beneath"
          onClick={() => onCorrect(beneath.id)}
          className="absolute right-[calc(50%+min(24cqw,40cqh))] -rotate-6 rounded-lg"
        >
          <PlayingCard card={beneath.card ?? 'unread'} className="w-[min(20cqw,40cqh)]" />
        </button>
      )}
      <TopCard sheet={sheet} pile={0} onCorrect={onCorrect} />
    </div>
  );
}

/** What must read from a metre away: cards to play, the top cards, and Speed's flips left. */
export function Scoreboard({ sheet, names, wins, rules, onCorrect }: Props) {
  if (sheet.round) {
    return (
      <>
        <Hands sheet={sheet} round={sheet.round} names={names} wins={wins} />
        <Target sheet={sheet} onCorrect={onCorrect} />
      </>
    );
  }
  const stacked = names.some(({ length }) => length > 6);
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        <Player
          stacked={stacked}
          name={names[0]}
          left={shownCount(sheet, sheet.cardsLeft[0])}
          wins={wins?.[0]}
        />
        <Player
          name={names[1]}
          left={shownCount(sheet, sheet.cardsLeft[1])}
          wins={wins?.[1]}
          mirrored
          stacked={stacked}
        />
      </div>
      <div role="group" aria-label="Centre piles" className={PILES}>
        <TopCard sheet={sheet} pile={0} rules={rules} onCorrect={onCorrect} />
        <p className="w-[min(22cqw,8rem)] text-center text-sm text-muted lg:text-base">
          <span className="block text-3xl font-bold text-ink lg:text-5xl">
            {shownCount(sheet, sheet.flipsLeft)}
          </span>{' '}
          {sheet.flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        <TopCard sheet={sheet} pile={1} rules={rules} onCorrect={onCorrect} />
      </div>
    </>
  );
}
