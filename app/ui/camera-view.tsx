'use client';

import { useCallback, type ReactNode } from 'react';
import type { Lookout } from '@/lib/browser/worker/lookout';
import { Icon } from './icons';
import { useStore } from './use-store';

interface Props {
  lookout: Lookout;
  /** Gives the view its size; the picture fits inside. */
  className?: string;
  /** SVG shapes, in the frame's pixels. */
  children?: ReactNode;
  /** HTML laid over the picture, so that percentages are of the frame. */
  over?: ReactNode;
}

/** The live picture. The frames go to the screen without passing through React. */
export function CameraView({ lookout, className = 'aspect-video', children, over }: Props) {
  const { feed, width, height, trouble, percentSeen } = useStore(lookout.viewfinder.state);
  const ratio = width ? width / height : 16 / 9;
  const mount = useCallback(
    (holder: HTMLDivElement) => {
      if (feed) holder.append(feed.screen);
      return () => feed?.screen.remove();
    },
    [feed],
  );

  return (
    <div className={`grid place-items-center [container-type:size] ${className}`}>
      <div
        className="relative overflow-hidden rounded-2xl bg-neutral-900 text-white ring-2 ring-black/45"
        style={{ aspectRatio: ratio, width: `min(100cqw, ${ratio * 100}cqh)` }}
      >
        <div
          ref={mount}
          role="img"
          aria-label="The table, as the referee sees it"
          className="absolute inset-0 *:size-full"
        />
        {width > 0 && !trouble ? (
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden className="absolute inset-0">
            {children}
          </svg>
        ) : (
          <div className="absolute inset-0 grid place-items-center bg-neutral-900 text-4xl text-neutral-400">
            <Icon name={trouble ? 'blind' : 'camera'} />
          </div>
        )}
        {lookout.viewfinder.isVideo && (
          <div
            role="progressbar"
            aria-label="Video watched"
            aria-valuenow={percentSeen}
            className="absolute inset-x-0 bottom-0 h-1.5 bg-black/60"
          >
            <div className="h-full bg-accent" style={{ width: `${percentSeen}%` }} />
          </div>
        )}
        {over}
      </div>
    </div>
  );
}
