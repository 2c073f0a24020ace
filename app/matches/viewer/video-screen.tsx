import { useEffect, useRef, useState } from 'react';
import type { Footage } from '@/lib/browser/recording/footage';
import type { Playhead } from '@/lib/browser/recording/playhead';

const NOTES = {
  gap: 'No video of this moment',
  undecodable: 'This browser can’t play the video. The rest of the replay works.',
};

/** The recorded frame at the playhead. When decoding falls behind, it skips to the latest. */
export function VideoScreen({ playhead, footage }: { playhead: Playhead; footage: Footage }) {
  const screen = useRef<HTMLCanvasElement>(null);
  const [note, setNote] = useState<keyof typeof NOTES | null>(null);

  useEffect(() => {
    const canvas = screen.current!;
    let [busy, mounted, shownFor] = [false, true, NaN];
    async function paint(t: number): Promise<void> {
      const still = await footage.frameAt(t);
      if (!mounted) return;
      setNote(still ? null : 'gap');
      if (!still || canvas.dataset.t === `${still.t}`) return;
      const { width, height } = still.image;
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      canvas.getContext('2d')!.drawImage(still.image, 0, 0);
      canvas.dataset.t = `${still.t}`;
    }
    async function catchUp(): Promise<void> {
      if (busy) return;
      busy = true;
      while (mounted && shownFor !== playhead.position.get().t) {
        shownFor = playhead.position.get().t;
        await paint(shownFor).catch(() => mounted && setNote('undecodable'));
        if (playhead.position.get().playing) footage.lookAhead(shownFor);
      }
      busy = false;
    }
    void catchUp();
    const stop = playhead.position.subscribe(() => void catchUp());
    return () => {
      mounted = false;
      stop();
    };
  }, [playhead, footage]);

  return (
    <div className="relative aspect-[8/5] max-h-[44dvh] w-full overflow-hidden rounded-2xl bg-black short:max-h-[52dvh]">
      <canvas
        ref={screen}
        role="img"
        aria-label="Recorded video"
        onClick={() => playhead.toggle()}
        className={`absolute inset-0 size-full object-contain ${note ? 'invisible' : ''}`}
      />
      {note && (
        <p className="absolute inset-0 grid place-items-center p-4 text-center text-muted">
          {NOTES[note]}
        </p>
      )}
    </div>
  );
}
