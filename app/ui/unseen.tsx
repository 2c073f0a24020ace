import { useEffect, useRef, type CSSProperties } from 'react';
import { UNSEEN_MS } from '@/lib/browser/double-tap';

/**
 * Covers its positioned parent, and takes every tap until what is there could have been seen.
 * Give it a `key` that changes whenever the controls beneath it move.
 */
export function Unseen({ style }: { style?: CSSProperties }) {
  const cover = useRef<HTMLSpanElement>(null);
  const wait = useRef<Animation>(null);
  useEffect(() => {
    // Unlike a timer, an animation starts with the first frame that is drawn, however late that is.
    const started = (wait.current = cover.current!.animate(null, UNSEEN_MS));
    started.onfinish = () => cover.current?.setAttribute('hidden', '');
    return () => started.cancel();
  }, []);
  return (
    <span
      ref={cover}
      data-unseen
      style={style}
      className="absolute inset-0 z-50 touch-manipulation"
      // A tap that begins on the cover ends on it.
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        wait.current?.pause();
      }}
      onLostPointerCapture={() => wait.current?.play()}
      // The keyboard stays where it is, and no text is selected.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
