import { memo } from 'react';
import type { Playhead, Showing } from '@/lib/browser/recording/playhead';
import type { Call } from '@/lib/log';
import { useTerms } from '../../ui/table-terms';
import { usePosition } from './use-playhead';

/** Each kind has its own shape, so none rests on colour. */
const MARKS = {
  play: 'h-3 w-0.5 bg-ink/80',
  flip: 'size-2.5 rotate-45 border-2 border-ink bg-felt',
  foul: 'h-3.5 w-4 bg-foul [clip-path:polygon(50%_0,100%_100%,0_100%)]',
  query: 'size-2.5 rounded-full bg-foul',
};
const MARK_OF: Partial<Record<Call['type'], keyof typeof MARKS>> = {
  play: 'play',
  beaten: 'play',
  flip: 'flip',
  foul: 'foul',
  query: 'query',
};

const Marks = memo(function Marks({ timeline, span }: Showing) {
  return timeline.stops.map(({ line: { call, status }, t }) => {
    const mark = MARK_OF[call.type];
    if (!mark || status !== 'stands' || t < span.from || t > span.to) return null;
    const left = `${(100 * (t - span.from)) / (span.to - span.from)}%`;
    return (
      <span
        key={call.id}
        style={{ left }}
        className={`absolute top-1/2 -translate-1/2 ${MARKS[mark]}`}
      />
    );
  });
});

export function MarksKey() {
  const { flip } = useTerms();
  return (
    <ul aria-label="Marks on the timeline" className="flex gap-3 text-sm text-muted">
      {Object.entries(MARKS).map(([name, look]) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className={look} />
          {name === 'flip' ? flip : name}
        </li>
      ))}
    </ul>
  );
}

/** The timeline: drag it, or tap a moment. */
export function Scrubber({ playhead, showing }: { playhead: Playhead; showing: Showing }) {
  const t = usePosition(playhead, ({ t }) => t);
  const { timeline, span } = showing;
  return (
    <div className="flex items-center gap-2">
      <div className="relative h-11 flex-1 rounded-xl bg-surface outline-offset-2 outline-ink has-focus-visible:outline-3">
        <div aria-hidden className="absolute inset-x-2 inset-y-0">
          <Marks {...showing} />
          <span
            style={{ left: `${(100 * (t - span.from)) / (span.to - span.from)}%` }}
            className="absolute inset-y-0 w-1 -translate-x-1/2 rounded-full bg-accent"
          />
        </div>
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={timeline.clock(t)}
          min={span.from}
          max={span.to}
          step="any"
          value={t}
          onChange={({ target }) => playhead.seek(target.valueAsNumber)}
          className="absolute inset-0 size-full cursor-pointer opacity-0"
        />
      </div>
      <p role="timer" aria-label="Time" className="min-w-16 text-right font-semibold tabular-nums">
        {timeline.clock(t, 2)}
      </p>
    </div>
  );
}
