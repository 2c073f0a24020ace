import type { ReactNode } from 'react';
import type { Shown } from '@/lib/browser/worker/shown-card';
import { Icon } from '../../ui/icons';

const PHOTO = 'size-20 shrink-0 rounded-xl lg:size-32';

/** The photograph of the card that awaits an answer, beside what is asked about it. */
export function CardInView({ shown, children }: { shown: Shown | null; children: ReactNode }) {
  return (
    <div className="paper flex items-center gap-3 rounded-2xl bg-surface p-2 text-ink lg:gap-4 lg:p-3">
      {shown ? (
        <img src={shown.photo} alt="The card in view" className={PHOTO} />
      ) : (
        <div className={`${PHOTO} grid place-items-center bg-ink/10 text-3xl text-muted`}>
          <Icon name="cards" />
        </div>
      )}
      <div role="status" className="grid min-w-0 gap-1 wrap-anywhere">
        {children}
      </div>
    </div>
  );
}
