import { useEffect, useRef, type CSSProperties } from 'react';
import { UNSEEN_MS } from '@/lib/browser/page/double-tap';

/** How long a tapping finger stays down. */
const PRESS_MS = 150;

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
  /** A tap that begins on the cover must end on it. */
  function outlastPress(): void {
    const running = wait.current!;
    running.currentTime = Math.min(Number(running.currentTime), UNSEEN_MS - PRESS_MS);
  }
  return (
    <span
      ref={cover}
      data-unseen
      style={style}
      className="absolute inset-0 z-50 touch-manipulation"
      onPointerDown={outlastPress}
      // The keyboard stays where it is, and no text is selected.
      onMouseDown={(event) => event.preventDefault()}
    />
  );
}
