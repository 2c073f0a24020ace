import { isSame } from '../../matches/same';
import { Broadcast } from '../../pairing/broadcast';
import { BEAT_MS } from '../../pairing/protocol';
import { roleOf } from '../../pairing/secrets';
import { liveCalls } from '../../session/live-calls';
import type { Written } from '../../session/session';
import { hush } from '../audio/speech';
import type { LiveMatch } from '../session/live-match';
import { sendGlimpses } from './glimpses';
import { obey, type Place } from './obey';
import { pairings, presence } from './pairings';
import { screenStateOf } from './screen-state';
import { tableWire } from './wires';

/** Returns the function that stops it. */
function broadcastMatch(match: LiveMatch, place: Place): () => void {
  let shown = screenStateOf(match);
  const open = new Set<string>();
  const broadcast: Broadcast = new Broadcast(shown, {
    obey: (command) => obey(match, command, place),
    noticed() {
      if (match.voice.soundsHere && broadcast.isSpokenFor) hush();
      match.voice.soundsHere = !broadcast.isSpokenFor;
      if (!isSame(broadcast.presence, presence.get())) presence.set(broadcast.presence);
    },
  });

  const show = () => broadcast.show((shown = screenStateOf(match, shown)));
  function tell(written: Written): void {
    const { names, deck } = match.state.get();
    broadcast.tell(liveCalls(written, names, deck?.names));
  }
  function follow(): void {
    for (const pass of open) {
      if (pairings.get().some((pairing) => pairing.pass === pass)) continue;
      open.delete(pass);
      broadcast.close(pass, 'ended');
    }
    for (const { key, pass, way } of pairings.get()) {
      if (open.has(pass)) continue;
      open.add(pass);
      broadcast.open(pass, roleOf(key) ?? 'view', (ears) => tableWire(way, key, pass, ears));
    }
  }

  const standing = match.state.get();
  tell({ entries: standing.logs.flat(), standing });
  follow();
  const beating = setInterval(() => broadcast.beat(), BEAT_MS);
  const { state, view, voice, timekeeper, lookout, written } = match;
  const stops = [
    ...[state, view, voice.beat, timekeeper.waits, lookout.reader, lookout.viewfinder.state].map(
      (store) => store.subscribe(show),
    ),
    written.subscribe(tell),
    pairings.subscribe(follow),
    sendGlimpses(match, broadcast),
    voice.cues.subscribe((cue) => broadcast.sound(cue)),
  ];
  return () => {
    clearInterval(beating);
    stops.forEach((stop) => stop());
    open.forEach((pass) => broadcast.close(pass, 'away'));
  };
}

/**
 * Shows the match on this device's paired screens, once it has any. Of two tabs with a table, the
 * first has them. Returns the function that stops it.
 */
export function serveScreens(match: LiveMatch, place: Place): () => void {
  const leaving = new AbortController();
  const { signal } = leaving;
  const left = new Promise((resolve) => signal.addEventListener('abort', resolve));
  async function serve(): Promise<void> {
    if (signal.aborted) return;
    const stop = broadcastMatch(match, place);
    await left.then(stop);
  }
  function begin(): void {
    if (pairings.get().length === 0) return;
    stopWaiting();
    // A browser that stores nothing refuses locks too, and then no other tab has its pairings.
    navigator.locks.request('speed-referee.screens', { signal }, serve).catch(serve);
  }
  const stopWaiting = pairings.subscribe(begin);
  begin();
  return () => {
    stopWaiting();
    leaving.abort();
  };
}
