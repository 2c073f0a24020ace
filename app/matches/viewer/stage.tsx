import { useRef } from 'react';
import type { Playhead, Showing } from '@/lib/browser/recording/playhead';
import { DrawnTable } from './drawn-table';
import { Scrubber } from './scrubber';
import { Transport } from './transport';
import { usePlayerKeys } from './use-player-keys';
import { VideoScreen } from './video-screen';

interface Props {
  playhead: Playhead;
  showing: Showing;
  names: readonly string[];
}

/** The video, when there is any, and the drawn table, in step, with their controls. */
export function Stage({ playhead, showing, names }: Props) {
  const { timeline, footage, span } = showing;
  const stage = useRef<HTMLElement>(null);
  usePlayerKeys(playhead, stage);
  const filmed = footage.startWithin(span) !== null;
  return (
    <section
      ref={stage}
      aria-label="Replay"
      className="felt grid grid-cols-1 gap-2 rounded-3xl p-3 lg:gap-3 lg:p-5"
    >
      <div
        className={
          filmed
            ? 'grid grid-cols-1 gap-x-6 gap-y-2 sm:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]'
            : 'mx-auto w-full max-w-xl'
        }
      >
        {filmed && <VideoScreen playhead={playhead} footage={footage} />}
        <DrawnTable playhead={playhead} timeline={timeline} names={names} />
      </div>
      <Scrubber playhead={playhead} showing={showing} />
      <Transport playhead={playhead} />
    </section>
  );
}
