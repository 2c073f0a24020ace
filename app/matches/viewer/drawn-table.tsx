import type { Playhead } from '@/lib/browser/recording/playhead';
import type { CardCall } from '@/lib/log';
import type { Timeline } from '@/lib/matches/timeline';
import { rulingOf } from '@/lib/matches/verdict';
import { useScreens } from '../../games/screens-of';
import { PlayingCard } from '../../ui/playing-card';
import { useTerms } from '../../ui/table-terms';
import { usePosition } from './use-playhead';

interface Props {
  playhead: Playhead;
  timeline: Timeline;
  names: readonly string[];
}

const CARD = 'w-[min(22cqw,8.5rem)] @max-md:w-[20cqw] lg:@max-md:w-[28cqw]';

type PileProps = Omit<Props, 'playhead'> & { cards: CardCall[]; pile: number };

function Pile({ cards, pile, timeline, names }: PileProps) {
  const [top, beneath] = [cards.at(-1), cards.at(-2)];
  const terms = useTerms();
  const { bare } = useScreens();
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

/** The table as the log has it at the playhead: each top card, when it touched, and who laid it. */
export function DrawnTable({ playhead, timeline, names }: Props) {
  const sheet = usePosition(playhead, ({ t }) => timeline.sheetAt(t));
  const { DrawnTable: Layout } = useScreens();
  const piles = sheet.piles.map((cards, pile) => (
    <Pile key={pile} cards={cards} pile={pile} timeline={timeline} names={names} />
  ));
  return (
    <div
      role="group"
      aria-label="Drawn table"
      className="@container grid content-center gap-2 lg:gap-4"
    >
      <Layout sheet={sheet} names={names} piles={piles} />
    </div>
  );
}
