import { CLIP_MS, withEnd } from '@/lib/matches/clip-moments';
import type { Span, Timeline } from '@/lib/matches/timeline';
import { callRecord } from '@/lib/matches/verdict';
import { useTerms } from '../../ui/table-terms';

const ENDS = [
  ['from', 'From'],
  ['to', 'To'],
] as const;

interface Props {
  timeline: Timeline;
  names: readonly string[];
  stretch: Span;
  onChange: (stretch: Span) => void;
}

/** The two ends of a stretch, in whole seconds of the game, each with the latest call by then. */
export function StretchSliders({ timeline, names, stretch, onChange }: Props) {
  const terms = useTerms();
  const { span } = timeline;
  const second = (t: number) => (t - span.from) / 1000;
  return (
    <>
      {ENDS.map(([end, label]) => {
        const latest = timeline.stops.findLast(
          ({ line, t }) => line.status === 'stands' && t <= stretch[end],
        );
        return (
          <div key={end}>
            <p className="truncate text-muted">
              <span className="mr-2 font-semibold text-ink tabular-nums">
                {label} {timeline.clock(stretch[end])}
              </span>
              {latest && callRecord(latest.line.call, names, terms)}
            </p>
            <input
              type="range"
              aria-label={label}
              aria-valuetext={timeline.clock(stretch[end])}
              max={Math.ceil(second(span.to))}
              value={Math.ceil(second(stretch[end]) - 1e-6)}
              onChange={({ target }) =>
                onChange(withEnd(timeline, stretch, end, span.from + 1000 * target.valueAsNumber))
              }
              className="block h-11 w-full cursor-pointer accent-accent"
            />
          </div>
        );
      })}
      <p className="text-sm text-muted">A clip is at most {CLIP_MS.longest / 1000} seconds long.</p>
    </>
  );
}
