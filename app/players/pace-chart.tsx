import type * as Plot from '@observablehq/plot';
import { useCallback } from 'react';
import type { PacePoint } from '@/lib/records/form';
import { ACCENT, Chart } from '../matches/chart';

export function PaceChart({ points }: { points: PacePoint[] }) {
  const draw = useCallback(
    (plot: typeof Plot): Plot.PlotOptions => {
      // Games come in bursts, so they are spaced evenly and labelled with their days.
      const day = (i: number) =>
        new Date(points[i].startedAt).toLocaleDateString(undefined, {
          day: 'numeric',
          month: 'short',
        });
      const ticks = [...new Set([0, Math.floor((points.length - 1) / 2), points.length - 1])];
      const place = { x: (_: PacePoint, i: number) => i, y: 'pace' };
      return {
        x: { label: null, ticks, tickFormat: day, inset: 12 },
        y: {
          label: 'Cards a minute',
          labelArrow: 'none',
          zero: true,
          nice: true,
          ticks: 4,
          grid: true,
        },
        marginTop: 28,
        marginLeft: 28,
        marks: [
          plot.line(points, { ...place, stroke: ACCENT, strokeOpacity: 0.6 }),
          plot.dot(points, {
            ...place,
            r: points.length > 30 ? 2 : 4,
            stroke: ACCENT,
            fill: ACCENT,
            fillOpacity: ({ practice }) => (practice ? 0 : 1),
          }),
        ],
      };
    },
    [points],
  );
  const [first, last] = [points[0], points[points.length - 1]].map(({ pace }) => pace.toFixed(0));
  return <Chart label={`Pace over time: from ${first} cards a minute to ${last}.`} draw={draw} />;
}
