import ReconnectingWebSocket from 'partysocket/ws';
import { BEAT_MS, parsed, SILENT_BEATS, type Ears, type Wire } from './protocol';

/** A wire through the relay that mends itself. Node must give it a `WebSocket`. */
export function relayWire(address: string, ears: Ears, WebSocket?: unknown): Wire {
  const socket = new ReconnectingWebSocket(address, [], {
    WebSocket,
    maxEnqueuedMessages: 0,
    minReconnectionDelay: 250,
    maxReconnectionDelay: 4000,
  });
  let silent = 0;
  // A network that vanishes closes nothing.
  const watch = setInterval(() => {
    if (socket.readyState !== socket.OPEN || ++silent <= SILENT_BEATS) return;
    silent = 0;
    socket.reconnect();
  }, BEAT_MS);
  socket.onmessage = ({ data }) => {
    silent = 0;
    ears.hear(parsed(data));
  };
  socket.onclose = ({ code, reason }) => ears.dropped(code >= 4000 ? reason : null);
  return {
    send: (text) => void socket.send(text),
    busy: () => socket.bufferedAmount > 0,
    close() {
      clearInterval(watch);
      socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
