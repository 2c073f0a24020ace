import { hasWaits, isHalted, type ShownWait } from '@/lib/browser/session/waits';
import type { Scoresheet } from '@/lib/log';
import { Icon } from '../ui/icons';

/** Whose turn it is, or who waits and for how long. It keeps its room, so that nothing jumps. */
export function WaitLine({ sheet, waits }: { sheet: Scoresheet; waits: readonly ShownWait[] }) {
  if (!hasWaits(sheet.rules) || sheet.result) return null;
  // With no frames there is no clock, and the last count would stay up.
  const shown = isHalted(sheet) ? [] : waits;
  return (
    <div
      role="timer"
      aria-label="Who may play"
      className="flex min-h-11 flex-wrap items-center justify-center gap-2 lg:min-h-16 short:min-h-9"
    >
      {shown.map(({ words, seconds }, i) => (
        <p
          key={i}
          className={`paper flex items-center gap-3 rounded-3xl px-4 py-1.5 font-display text-xl leading-tight font-bold wrap-anywhere lg:text-4xl short:py-1 short:text-lg ${seconds ? 'bg-surface text-ink' : 'bg-accent text-on-accent'}`}
        >
          {!seconds && <Icon name="play" />}
          {words} {seconds > 0 && <span className="font-sans tabular-nums">{seconds}</span>}
        </p>
      ))}
    </div>
  );
}
