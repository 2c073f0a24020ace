// The relay as `serve` runs it, on loopback, in a process of its own. It is sent a number
// of pairings to make, and answers with its memory.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { openRelay } from '../../../lib/cli/relay';
import { pairOnce } from './pairings';

const AT_ONCE = 20;

const server = createServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const relay = openRelay('', origin);
server.on('upgrade', relay.upgrade);
process.on('disconnect', () => process.exit());
process.on('message', async (pairings: number) => {
  for (let left = pairings; left > 0; left -= AT_ONCE)
    await Promise.all(Array.from({ length: AT_ONCE }, () => pairOnce(relay)));
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  process.send?.(heapUsed + external);
});
process.send?.(origin);
