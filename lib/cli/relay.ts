import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { BEAT_MS, RELAY_LIMITS, RELAY_PATH, SILENT_BEATS } from '../pairing/protocol';
import { passFor, roleOf } from '../pairing/secrets';
import { Offers } from './relay-offers';
import { Rooms } from './relay-rooms';
import { refuse } from './relay-socket';

const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

export interface Relay {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): void;
}

const queryOf = ({ url = '' }: IncomingMessage) => new URLSearchParams(url.split('?')[1]);

/**
 * Only the site's own pages, and programs that read a feed. Without TLS, any site could point its own
 * name at this computer, so the name must be loopback's.
 */
function isWelcome(request: IncomingMessage, secure: boolean): boolean {
  const { origin, host = '' } = request.headers;
  if (!secure && !LOOPBACK_HOST.test(host)) return false;
  if (origin === undefined) return [...queryOf(request).keys()].join() === 'feed';
  return origin === `${secure ? 'https' : 'http'}://${host}`;
}

/** Passes messages between a camera and its screens. `site` is where a phone finds the app. */
export function openRelay(basePath: string, site: string): Relay {
  const server = new WebSocketServer({
    noServer: true,
    path: basePath + RELAY_PATH,
    maxPayload: RELAY_LIMITS.table.bytes,
    verifyClient: ({ req }, answer) =>
      answer(isWelcome(req, site.startsWith('https:')), 403, 'The relay serves only its own site.'),
  });
  const [rooms, offers] = [new Rooms(), new Offers()];
  const silence = new WeakMap<WebSocket, number>();

  async function admit(socket: WebSocket, query: URLSearchParams): Promise<void> {
    socket.on('error', () => socket.close()).on('pong', () => silence.delete(socket));
    const [[kind, value] = ['', '']] = query;
    const pass = query.get('pass') ?? '';
    if (kind === 'offer') return offers.offer(socket, site);
    if (kind === 'claim' && roleOf(pass)) return offers.claim(socket, value, pass);
    if (kind === 'screen' && roleOf(value)) return rooms.join(socket, value, kind);
    if (kind === 'feed' && roleOf(value) === 'view') return rooms.join(socket, value, kind);
    if (kind !== 'table' || !roleOf(value)) return refuse(socket, 'malformed');
    const room = await passFor(value);
    if (socket.readyState === socket.OPEN) rooms.host(socket, room);
  }

  const beating = setInterval(() => {
    offers.expire();
    rooms.beat();
    for (const socket of server.clients) {
      const beats = (silence.get(socket) ?? 0) + 1;
      silence.set(socket, beats);
      if (beats > 2 * SILENT_BEATS) socket.terminate();
      else socket.ping();
    }
  }, BEAT_MS);

  return {
    upgrade: (request, socket, head) =>
      server.handleUpgrade(request, socket, head, (opened) => void admit(opened, queryOf(request))),
    close() {
      clearInterval(beating);
      server.close();
    },
  };
}
