import type { WebSocket } from 'ws';
import { RELAY_LIMITS, type ToOfferer } from '../pairing/protocol';
import { isTicket, newCode, newSecret, tidyCode } from '../pairing/secrets';
import { post, refuse } from './relay-socket';

interface Waiting {
  socket: WebSocket;
  code: string;
  ticket: string;
  until: number;
}

/** The screens that are showing a code. */
export class Offers {
  private readonly waiting = new Set<Waiting>();
  private wrongAt: number[] = [];

  offer(socket: WebSocket, site: string): void {
    if (this.waiting.size >= RELAY_LIMITS.offers) return refuse(socket, 'full');
    let code = newCode();
    while (this.find(code)) code = newCode();
    const ticket = tidyCode(newSecret());
    const offer = { socket, code, ticket, until: Date.now() + RELAY_LIMITS.codeMs };
    this.waiting.add(offer);
    socket.on('close', () => this.waiting.delete(offer));
    socket.on('message', () => refuse(socket, 'malformed'));
    post(socket, { type: 'offer', code, ticket, site } satisfies ToOfferer);
  }

  /** Gives the pass to the screen with this code or ticket. A ticket is too long to be guessed. */
  claim(socket: WebSocket, typed: string, pass: string): void {
    const code = tidyCode(typed);
    const short = !isTicket(code);
    this.expire();
    if (short && this.wrongAt.length >= RELAY_LIMITS.wrongCodesPerMinute)
      return refuse(socket, 'guessing');
    const offer = this.find(code);
    if (!offer) {
      if (short) this.wrongAt.push(Date.now());
      return refuse(socket, 'wrongCode');
    }
    this.waiting.delete(offer);
    post(offer.socket, { type: 'paired', pass } satisfies ToOfferer);
    offer.socket.close(1000);
    socket.close(1000);
  }

  expire(): void {
    const now = Date.now();
    this.wrongAt = this.wrongAt.filter((at) => now - at < 60_000);
    for (const offer of this.waiting) {
      if (offer.until > now) continue;
      this.waiting.delete(offer);
      refuse(offer.socket, 'expired');
    }
  }

  private find(given: string): Waiting | undefined {
    return [...this.waiting].find(({ code, ticket }) => given === code || given === ticket);
  }
}
