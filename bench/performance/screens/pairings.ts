import type { IncomingMessage } from 'node:http';
import { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { Relay } from '../../../lib/cli/relay';
import { RELAY_PATH } from '../../../lib/pairing/protocol';
import { newKey, passFor } from '../../../lib/pairing/secrets';

const HEADERS = {
  host: 'localhost',
  origin: 'http://localhost',
  upgrade: 'websocket',
  'sec-websocket-key': `${'A'.repeat(22)}==`,
  'sec-websocket-version': '13',
};

/** A connection in memory, since 40,000 over TCP take minutes. */
function connect(relay: Relay, query: string) {
  let text = '';
  const socket = new Duplex({
    read() {},
    write(chunk, _, done) {
      text += chunk;
      done();
    },
  });
  const request = { method: 'GET', url: `${RELAY_PATH}?${query}`, headers: HEADERS, socket: {} };
  relay.upgrade(request as IncomingMessage, socket, Buffer.alloc(0));
  async function heard(wanted: RegExp): Promise<string> {
    for (const until = Date.now() + 10_000; !wanted.test(text); await setImmediate())
      if (Date.now() > until) throw new Error(`The relay said: ${text}`);
    return wanted.exec(text)![1];
  }
  return { socket, heard };
}

/** A code is shown and taken, and both ends enter their room and leave it. */
export async function pairOnce(relay: Relay): Promise<void> {
  const key = newKey('remote');
  const pass = await passFor(key);
  const offer = connect(relay, 'offer');
  const claim = connect(relay, `claim=${await offer.heard(/"code":"(\w+)"/)}&pass=${pass}`);
  const screen = connect(relay, `screen=${await offer.heard(/"pass":"([\w-]+)"/)}`);
  const table = connect(relay, `table=${key}`);
  await table.heard(/"joined"/);
  for (const { socket } of [offer, claim, screen, table]) socket.destroy();
  await setImmediate();
}
