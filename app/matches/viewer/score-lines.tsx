import { memo, useEffect, useRef } from 'react';
import type { Playhead, Showing } from '@/lib/browser/recording/playhead';
import type { Stop } from '@/lib/matches/timeline';
import { factWords, firstSaid, rulingOf, STATUS_WORDS } from '@/lib/matches/verdict';
import { useTerms } from '../../ui/table-terms';
import { useStop } from './use-playhead';

interface Props {
  playhead: Playhead;
  showing: Showing;
  names: readonly string[];
}

const ScoreLine = memo(function ScoreLine(props: Props & { stop: Stop; current: boolean }) {
  const { playhead, showing, names, stop, current } = props;
  const { call, status, original } = stop.line;
  const terms = useTerms();
  const first = firstSaid(stop.line, names, terms);
  return (
    <li>
      <button
        type="button"
        aria-current={current}
        onClick={() => playhead.goTo(stop)}
        className="flex min-h-11 w-full items-center gap-3 rounded-xl border-l-4 border-transparent px-2 py-1 text-left -outline-offset-3 hover:bg-ink/5 aria-[current=true]:border-accent aria-[current=true]:bg-accent/15"
      >
        <span className="w-9 shrink-0 text-sm text-muted tabular-nums">
          {showing.timeline.clock(stop.t)}
        </span>{' '}
        <span
          className={`w-20 shrink-0 text-sm font-semibold ${call.type === 'foul' ? 'text-foul' : ''}`}
        >
          {rulingOf(call)}
        </span>{' '}
        <span className="min-w-0 wrap-anywhere">
          <span className={status === 'stands' ? '' : 'line-through'}>
            {factWords(call, names, terms)}
          </span>{' '}
          <span className="block text-sm text-muted">
            {STATUS_WORDS[status] ?? (original ? first && `was ${first}` : 'Added by the players')}
          </span>
        </span>
      </button>
    </li>
  );
});

/** Every call, with what it was before any correction. It scrolls to keep up with the playhead. */
export function ScoreLines(props: Props) {
  const { timeline, span } = props.showing;
  const current = useStop(props.playhead, props.showing);
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current!;
    const row = box.querySelector<HTMLElement>('[aria-current=true]');
    if (!row) return;
    const top = row.offsetTop - box.scrollTop;
    if (top < 0 || top + row.offsetHeight > box.clientHeight) {
      box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
    }
  }, [current]);

  return (
    <ol
      ref={list}
      aria-label="Calls of this game"
      className="relative min-h-60 overflow-auto rounded-3xl border border-line bg-surface p-2 [contain:size] [scrollbar-width:thin] md:min-h-52"
    >
      {timeline.stops
        .filter((stop) => stop.t >= span.from || stop === current)
        .map((stop) => (
          <ScoreLine key={stop.line.call.id} {...props} stop={stop} current={stop === current} />
        ))}
    </ol>
  );
}
