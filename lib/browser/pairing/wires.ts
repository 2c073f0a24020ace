import { RELAY_PATH, parsed, type Ears, type Wire } from '../../pairing/protocol';
import { relayWire } from '../../pairing/relay-wire';
import { sitePath } from '../page/site-path';

/** `window`: both ends are in this browser, and need no relay. */
export const WAYS = ['window', 'relay'] as const;
export type Way = (typeof WAYS)[number];

export const relayAddress = (query: Record<string, string>): string =>
  `${location.origin.replace(/^http/, 'ws')}${sitePath(RELAY_PATH)}?${new URLSearchParams(query)}`;

/** The name of a channel, and of the lock that shows that a window is offering a code. */
export const channelName = (secret: string): string => `speed-referee.screen.${secret}`;

function windowWire(pass: string, hear: Ears['hear']): Wire {
  const channel = new BroadcastChannel(channelName(pass));
  channel.onmessage = ({ data }) => hear(parsed(data));
  return {
    send: (text) => channel.postMessage(text),
    busy: () => false,
    close: () => channel.close(),
  };
}

export function tableWire(way: Way, key: string, pass: string, ears: Ears): Wire {
  if (way === 'relay') return relayWire(relayAddress({ table: key }), ears);
  const wire = windowWire(pass, ears.hear);
  queueMicrotask(() => ears.hear({ type: 'present', screens: 0 }));
  wire.send(JSON.stringify({ type: 'alive' }));
  return wire;
}

/** With no relay, a screen says for itself that it has come or gone. */
export function screenWire(way: Way, pass: string, ears: Ears): Wire {
  if (way === 'relay') return relayWire(relayAddress({ screen: pass }), ears);
  const wire = windowWire(pass, (message) => {
    const { type, screens } = message as { type: string; screens?: number };
    if (type === 'alive' || screens === 0) arrive();
    else ears.hear(message);
  });
  const present = (screens: number) => wire.send(JSON.stringify({ type: 'present', screens }));
  const leave = () => present(0);
  function arrive(): void {
    present(1);
    wire.send(JSON.stringify({ type: 'joined' }));
  }
  arrive();
  addEventListener('pagehide', leave);
  addEventListener('pageshow', arrive);
  return {
    ...wire,
    close() {
      removeEventListener('pagehide', leave);
      removeEventListener('pageshow', arrive);
      leave();
      wire.close();
    },
  };
}
