import type { WebSocket } from 'ws';
import { parsed, RELAY_LIMITS, type ToScreen } from '../pairing/protocol';
import { roleOf } from '../pairing/secrets';
import { listen, post, refuse } from './relay-socket';

interface Room {
  table: WebSocket | null;
  /** A feed is `behind` until it has been given the match so far. */
  guests: Map<WebSocket, 'screen' | 'feed' | 'behind'>;
}

/** One room for each pairing, for as long as anybody is in it. No message is kept. */
export class Rooms {
  private readonly rooms = new Map<string, Room>();

  /** A camera that comes back takes the place of its old socket, which may not know that it is dead. */
  host(socket: WebSocket, pass: string): void {
    const room = this.enter(socket, pass);
    if (!room) return;
    if (room.table) refuse(room.table, 'replaced');
    room.table = socket;
    for (const [guest, kind] of room.guests) if (kind === 'feed') room.guests.set(guest, 'behind');
    listen(socket, RELAY_LIMITS.table, (text) => this.spread(room, text));
    socket.on('close', () => {
      if (room.table !== socket) return;
      room.table = null;
      this.toScreens(room, { type: 'away' });
      this.tidy(room, pass);
    });
    this.greet(room);
  }

  join(socket: WebSocket, pass: string, kind: 'screen' | 'feed'): void {
    const room = this.enter(socket, pass);
    if (!room) return;
    if (room.guests.size >= RELAY_LIMITS.screensPerRoom) return refuse(socket, 'full');
    room.guests.set(socket, kind === 'feed' ? 'behind' : kind);
    listen(socket, RELAY_LIMITS.screen, (text) =>
      roleOf(pass) === 'remote' ? post(room.table, text) : refuse(socket, 'viewOnly'),
    );
    socket.on('close', () => {
      room.guests.delete(socket);
      this.count(room);
      this.tidy(room, pass);
    });
    if (!room.table && kind === 'screen') post(socket, { type: 'away' });
    this.greet(room);
  }

  /** A page can't see a ping, and needs something to tell a quiet link from a dead one. */
  beat(): void {
    for (const room of this.rooms.values()) {
      this.count(room);
      this.toScreens(room, { type: 'alive' });
    }
  }

  private enter(socket: WebSocket, pass: string): Room | void {
    if (!this.rooms.has(pass)) {
      if (this.rooms.size >= RELAY_LIMITS.rooms) return refuse(socket, 'full');
      this.rooms.set(pass, { table: null, guests: new Map() });
    }
    return this.rooms.get(pass);
  }

  private tidy({ table, guests }: Room, pass: string): void {
    if (!table && guests.size === 0) this.rooms.delete(pass);
  }

  private count({ table, guests }: Room): void {
    post(table, { type: 'present', screens: guests.size });
  }

  private greet(room: Room): void {
    this.count(room);
    if (room.guests.size > 0) post(room.table, { type: 'joined' });
  }

  private toScreens({ guests }: Room, message: string | ToScreen): void {
    for (const [guest, kind] of guests) if (kind === 'screen') post(guest, message);
  }

  private spread(room: Room, text: string): void {
    const message = parsed(text) as ToScreen | null;
    if (message?.type !== 'lines' || !Array.isArray(message.lines))
      return this.toScreens(room, text);
    for (const [guest, kind] of room.guests) {
      if (kind !== (message.whole ? 'behind' : 'feed')) continue;
      room.guests.set(guest, 'feed');
      for (const line of message.lines) post(guest, JSON.stringify(line));
    }
  }
}
