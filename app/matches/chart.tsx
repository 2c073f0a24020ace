import type * as Plot from '@observablehq/plot';
import { useEffect, useRef } from 'react';

export const ACCENT = 'var(--color-accent, #f2b84b)';

interface Props {
  /** Says in words what the chart shows. */
  label: string;
  /** Must stay the same function until the data changes. */
  draw: (plot: typeof Plot) => Plot.PlotOptions;
}

const HEIGHT = 240;

/** A chart as wide as its place. The library is fetched only when one is shown. */
export function Chart({ label, draw }: Props) {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = place.current!;
    const resized = new ResizeObserver(async () => {
      const plot = await import('@observablehq/plot');
      const style = { fontSize: '13px', fontFamily: 'inherit', overflow: 'visible' };
      const chart = plot.plot({ width: box.clientWidth, height: HEIGHT, style, ...draw(plot) });
      chart.ariaHidden = 'true';
      box.replaceChildren(chart);
    });
    resized.observe(box);
    return () => resized.disconnect();
  }, [draw]);
  return (
    <div ref={place} role="img" aria-label={label} style={{ height: HEIGHT }} className="min-w-0" />
  );
}
