import type * as Plot from '@observablehq/plot';
import { useCallback } from 'react';
import { laidCards, race } from '@/lib/matches/statistics';
import type { Timeline } from '@/lib/matches/timeline';
import { dealEvent } from '@/lib/log';
import { useTerms } from '../../ui/table-terms';
import { ACCENT, Chart } from '../chart';

/** By seat. No two share both colour and dashes, and lines of one colour differ most in dashes. */
const STROKES = [
  { stroke: ACCENT },
  { stroke: 'currentColor', strokeDasharray: '5 4' },
  { stroke: '#8fd3ff', strokeDasharray: '2 4' },
  { stroke: '#ffa8c5', strokeDasharray: '10 4 2 4' },
  { stroke: ACCENT, strokeDasharray: '2 7' },
  { stroke: 'currentColor', strokeDasharray: '16 4' },
  { stroke: '#8fd3ff', strokeDasharray: '9 7' },
  { stroke: '#ffa8c5', strokeDasharray: '2 3 2 9' },
];

export function RaceChart({ timeline, names }: { timeline: Timeline; names: readonly string[] }) {
  const { sheet, span, rules } = timeline;
  const { flip } = useTerms();
  const draw = useCallback(
    (plot: typeof Plot): Plot.PlotOptions => {
      const dealt = dealEvent(rules).cards;
      const points = [
        { t: span.from, cardsLeft: dealt },
        ...race(sheet, dealt),
        { t: span.to, cardsLeft: sheet.cardsLeft },
      ];
      const seconds = (t: number) => (t - span.from) / 1000;
      const flips = laidCards(sheet).filter(
        ({ reason, pile }) => reason === 'target' || (reason === 'side-pile' && pile === 0),
      );
      return {
        x: {
          label: null,
          ticks: 5,
          tickFormat: (s: number) => timeline.clock(span.from + s * 1000),
        },
        y: {
          label: 'Cards left',
          labelArrow: 'none',
          domain: [0, Math.max(...dealt)],
          ticks: 4,
          grid: true,
        },
        marginTop: 28,
        marginLeft: 28,
        marks: [
          plot.ruleX(flips, { x: ({ touchedAt }) => seconds(touchedAt), strokeOpacity: 0.35 }),
          dealt.map((_, seat) =>
            plot.line(points, {
              x: ({ t }) => seconds(t),
              y: ({ cardsLeft }) => cardsLeft[seat],
              curve: 'step-after',
              strokeWidth: 2.5,
              ...STROKES[seat],
            }),
          ),
        ],
      };
    },
    [timeline, sheet, span, rules],
  );
  const ending = names.map((name, seat) => `${name} ends on ${sheet.cardsLeft[seat]}`).join(', ');

  return (
    <figure className="min-w-0">
      <Chart label={`The race: cards left over time. ${ending}.`} draw={draw} />
      <figcaption className="mt-1 flex flex-wrap justify-center gap-x-5 text-sm">
        {names.map((name, seat) => (
          <span key={seat} className="flex min-w-0 items-center gap-2">
            <svg aria-hidden className="h-1 w-7 shrink-0">
              <path d="M0 2H28" strokeWidth={3} {...STROKES[seat]} />
            </svg>
            <bdi className="truncate">{name}</bdi>
          </span>
        ))}
        <span className="text-muted">Upright lines are {flip}s</span>
      </figcaption>
    </figure>
  );
}
