import { useEffect, useState, useSyncExternalStore } from 'react';
import { Playhead, type Cue, type Showing } from '@/lib/browser/recording/playhead';

/** A playhead that starts at `t`, and keeps its place when a correction changes what is shown. */
export function usePlayhead(showing: Showing, t: number, picked: number | null = null): Playhead {
  const [playhead] = useState(() => new Playhead(showing, t, picked));
  useEffect(() => playhead.show(showing), [playhead, showing]);
  useEffect(() => () => playhead.pause(), [playhead]);
  useEffect(() => () => showing.footage.close(), [showing.footage]);
  return playhead;
}

/** Renders again only when the answer changes, not with every frame. */
export function usePosition<Value>(playhead: Playhead, ask: (position: Cue) => Value): Value {
  const { subscribe, get } = playhead.position;
  return useSyncExternalStore(subscribe, () => ask(get()));
}

/** The call under discussion. */
export const useStop = (playhead: Playhead, { timeline }: Showing) =>
  usePosition(playhead, ({ t, picked }) => timeline.stopOf(picked) ?? timeline.stopAt(t));
