import type { WebSocket } from 'ws';
import { REFUSALS, RELAY_LIMITS, type Refusal } from '../pairing/protocol';

/** A reader that has fallen this far behind is dropped, and catches up when it comes back. */
const BACKLOG_BYTES = 2 * RELAY_LIMITS.table.bytes;

export function refuse(socket: WebSocket, refusal: Refusal): void {
  const [code, words] = REFUSALS[refusal];
  socket.close(code, words);
}

export function post(socket: WebSocket | null, message: string | object): void {
  if (!socket) return;
  if (socket.bufferedAmount > BACKLOG_BYTES) return socket.terminate();
  socket.send(typeof message === 'string' ? message : JSON.stringify(message));
}

/** Hands on the socket's messages for as long as it keeps within its limits. */
export function listen(
  socket: WebSocket,
  limits: typeof RELAY_LIMITS.screen,
  hear: (text: string) => void,
): void {
  let second = { from: 0, messages: 0, bytes: 0 };
  socket.on('message', (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (Date.now() - second.from >= 1000) second = { from: Date.now(), messages: 0, bytes: 0 };
    second.bytes += data.length;
    if (data.length > limits.bytes) return refuse(socket, 'tooBig');
    if (++second.messages > limits.perSecond || second.bytes > limits.bytesPerSecond)
      return refuse(socket, 'tooFast');
    hear(data.toString());
  });
}
