import type { Playhead } from '@/lib/browser/recording/playhead';
import type { AnyCard } from '@/lib/games/any-game';
import type { Timeline } from '@/lib/matches/timeline';
import { rulingOf } from '@/lib/matches/verdict';
import { shownCount, type CardCall, type Scoresheet } from '@/lib/log';
import { Hands } from '../../ui/hands';
import { PlayingCard } from '../../ui/playing-card';
import { useTerms } from '../../ui/table-terms';
import { usePosition } from './use-playhead';

interface Props {
  playhead: Playhead;
  timeline: Timeline;
  names: readonly string[];
}

const CARD = 'w-[min(22cqw,8.5rem)] @max-md:w-[20cqw] lg:@max-md:w-[28cqw]';

function Pile({
  cards,
  pile,
  timeline,
  names,
}: Omit<Props, 'playhead'> & { cards: CardCall<AnyCard>[]; pile: number }) {
  const [top, beneath] = [cards.at(-1), cards.at(-2)];
  const terms = useTerms();
  const bare = terms.hexal ? 'empty' : 'back';
  const flagged = top && top.type !== 'play' && top.type !== 'flip';
  return (
    <div
      role="group"
      aria-label={terms.pile(pile)}
      className="grid min-w-0 justify-items-center gap-1"
    >
      <div className="relative">
        {beneath && (
          <div aria-hidden className="absolute inset-0 -translate-x-1.5 -rotate-6">
            <PlayingCard card={beneath.card ?? 'unread'} className={CARD} />
          </div>
        )}
        <PlayingCard card={top ? (top.card ?? 'unread') : bare} className={`relative ${CARD}`} />
        {flagged && (
          <span
            className={`absolute -top-2 -right-2 rounded-full px-2 py-0.5 text-sm font-bold shadow-card ${top.type === 'foul' ? 'bg-alarm text-white' : 'bg-accent text-on-accent'}`}
          >
            {rulingOf(top)}
          </span>
        )}
      </div>
      <p className="h-10 max-w-full text-center text-sm text-muted">
        {top && (
          <>
            <span className="block font-semibold text-ink tabular-nums">
              {timeline.clock(top.touchedAt, 2)}
            </span>
            <bdi className="block truncate">
              {top.type === 'flip' ? terms.flip : (names[top.seat ?? -1] ?? 'unknown')}
            </bdi>
          </>
        )}
      </p>
    </div>
  );
}

function TwoPiles({
  sheet,
  timeline,
  names,
}: Omit<Props, 'playhead'> & { sheet: Scoresheet<AnyCard> }) {
  const { piles, cardsLeft, flipsLeft } = sheet;
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {names.map((name, seat) => (
          <p key={seat} className="flex min-w-0 items-baseline gap-2 even:flex-row-reverse">
            <span className="text-2xl font-bold tabular-nums lg:text-5xl">
              {shownCount(sheet, cardsLeft[seat])}
            </span>{' '}
            <span className="sr-only">cards left for</span>{' '}
            <bdi className="font-display leading-tight font-bold wrap-anywhere max-sm:text-sm sm:text-lg lg:text-2xl">
              {name}
            </bdi>
          </p>
        ))}
      </div>
      <div className="mx-auto grid w-full max-w-lg grid-cols-[1fr_auto_1fr] items-center">
        <Pile cards={piles[0]} pile={0} timeline={timeline} names={names} />
        <p className="pb-10 text-center text-sm text-muted">
          <span className="block text-2xl font-bold text-ink">{shownCount(sheet, flipsLeft)}</span>{' '}
          {flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        <Pile cards={piles[1]} pile={1} timeline={timeline} names={names} />
      </div>
    </>
  );
}

/** The table as the log has it at the playhead: each top card, when it touched, and who laid it. */
export function DrawnTable({ playhead, timeline, names }: Props) {
  const sheet = usePosition(playhead, ({ t }) => timeline.sheetAt(t));
  const { piles, round } = sheet;
  return (
    <div
      role="group"
      aria-label="Drawn table"
      className="@container grid content-center gap-2 lg:gap-4"
    >
      {round ? (
        <>
          <Hands sheet={sheet} round={round} names={names} />
          <Pile cards={piles[0]} pile={0} timeline={timeline} names={names} />
        </>
      ) : (
        <TwoPiles sheet={sheet} timeline={timeline} names={names} />
      )}
    </div>
  );
}
