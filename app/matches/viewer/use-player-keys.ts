import { useEffect, type RefObject } from 'react';
import type { Playhead } from '@/lib/browser/recording/playhead';

export const KEYS_WORDS =
  'Space or K plays and pauses. ← → skip 5 s, J L 10 s. , . step by frame, P N by call. < > change the speed. Home, End and 0 to 9 jump.';

const ACTIONS: Record<string, (playhead: Playhead) => void> = {
  ' ': (playhead) => playhead.toggle(),
  k: (playhead) => playhead.toggle(),
  arrowleft: (playhead) => playhead.skip(-5000),
  arrowright: (playhead) => playhead.skip(5000),
  j: (playhead) => playhead.skip(-10_000),
  l: (playhead) => playhead.skip(10_000),
  ',': (playhead) => playhead.stepFrame(-1),
  '.': (playhead) => playhead.stepFrame(1),
  p: (playhead) => playhead.stepCall(-1),
  n: (playhead) => playhead.stepCall(1),
  '<': (playhead) => playhead.stepSpeed(-1),
  '>': (playhead) => playhead.stepSpeed(1),
  home: (playhead) => playhead.seekShare(0),
  end: (playhead) => playhead.seekShare(1),
};

/** The keys of a video player, wherever the focus is, short of typing or another dialog. */
export function usePlayerKeys(playhead: Playhead, viewer: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return;
      const topDialog = [...document.querySelectorAll('dialog[open]')].at(-1);
      if (topDialog && !topDialog.contains(viewer.current)) return;
      if (target.matches('input:not([type=range]), textarea, select')) return;
      if (key === ' ' && target.matches('button, summary')) return;
      const action = ACTIONS[key.toLowerCase()];
      if (/^\d$/.test(key)) playhead.seekShare(+key / 10);
      else if (action) action(playhead);
      else return;
      event.preventDefault();
    }
    document.addEventListener('keydown', onKey);
    return () => document.removeEventListener('keydown', onKey);
  }, [playhead, viewer]);
}
