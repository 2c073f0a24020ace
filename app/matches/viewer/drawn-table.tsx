import type { Playhead } from '@/lib/browser/playhead';
import type { Timeline } from '@/lib/matches/timeline';
import { RULINGS } from '@/lib/matches/verdict';
import { pileName, type CardCall } from '@/lib/referee';
import { PlayingCard } from '../../ui/playing-card';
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
}: Omit<Props, 'playhead'> & { cards: CardCall[]; pile: number }) {
  const [top, beneath] = [cards.at(-1), cards.at(-2)];
  const flagged = top && top.type !== 'play' && top.type !== 'flip';
  return (
    <div
      role="group"
      aria-label={pileName(pile)}
      className="grid min-w-0 justify-items-center gap-1"
    >
      <div className="relative">
        {beneath && (
          <div aria-hidden className="absolute inset-0 -translate-x-1.5 -rotate-6">
            <PlayingCard card={beneath.card ?? 'unread'} className={CARD} />
          </div>
        )}
        <PlayingCard card={top ? (top.card ?? 'unread') : 'back'} className={`relative ${CARD}`} />
        {flagged && (
          <span
            className={`absolute -top-2 -right-2 rounded-full px-2 py-0.5 text-sm font-bold shadow-card ${top.type === 'foul' ? 'bg-alarm text-white' : 'bg-accent text-on-accent'}`}
          >
            {RULINGS[top.type]}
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
              {top.type === 'flip' ? 'flip' : (names[top.seat ?? -1] ?? 'unknown')}
            </bdi>
          </>
        )}
      </p>
    </div>
  );
}

/** The table as the log has it at the playhead: each top card, when it touched, and who laid it. */
export function DrawnTable({ playhead, timeline, names }: Props) {
  const { piles, cardsLeft, flipsLeft } = usePosition(playhead, ({ t }) => timeline.sheetAt(t));
  return (
    <div
      role="group"
      aria-label="Drawn table"
      className="@container grid content-center gap-2 lg:gap-4"
    >
      <div className="grid grid-cols-2 gap-3">
        {names.map((name, seat) => (
          <p key={seat} className="flex min-w-0 items-baseline gap-2 even:flex-row-reverse">
            <span className="text-2xl font-bold tabular-nums lg:text-5xl">{cardsLeft[seat]}</span>{' '}
            <span className="sr-only">cards left for</span>{' '}
            <bdi className="truncate font-display text-lg font-bold lg:text-2xl">{name}</bdi>
          </p>
        ))}
      </div>
      <div className="mx-auto grid w-full max-w-lg grid-cols-[1fr_auto_1fr] items-center">
        <Pile cards={piles[0]} pile={0} timeline={timeline} names={names} />
        <p className="pb-10 text-center text-sm text-muted">
          <span className="block text-2xl font-bold text-ink">{flipsLeft}</span>{' '}
          {flipsLeft === 1 ? 'flip' : 'flips'} left
        </p>
        <Pile cards={piles[1]} pile={1} timeline={timeline} names={names} />
      </div>
    </div>
  );
}
