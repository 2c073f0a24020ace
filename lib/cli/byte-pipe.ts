import { randomUUID } from 'node:crypto';
import { on, once } from 'node:events';
import { createServer, type connect as Connect, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker, type MessagePort } from 'node:worker_threads';

const CHUNK_BYTES = 1 << 20;
/** A few frames, which is enough to cover a frame in which both piles are read. */
const CHUNKS_AHEAD = 20;

type Chunk = Uint8Array<ArrayBuffer>;

export interface BytePipe {
  /** The end to give to a child process. Destroy it once the child has started. */
  inlet: Socket;
  /** Resolves false if the pipe closed before the target was full. */
  fill(target: Uint8Array | Uint8ClampedArray): Promise<boolean>;
  close(): void;
}

/** Sends on what the pipe brings, then null. It runs as text in a worker, so it sees only its arguments. */
function relay(
  connect: typeof Connect,
  port: MessagePort,
  path: string,
  size: number,
  ahead: number,
) {
  const emptied: Chunk[] = [];
  let chunk = new Uint8Array(size);
  let [filled, sent] = [0, 0];
  const outlet = connect({
    path,
    onread: {
      buffer() {
        return chunk.subarray(filled);
      },
      callback(bytes) {
        filled += bytes;
        if (filled < size) return true;
        port.postMessage(chunk, [chunk.buffer]);
        [chunk, filled] = [emptied.pop() ?? new Uint8Array(size), 0];
        return ++sent < ahead;
      },
    },
  });
  port.on('message', (used: Chunk) => {
    emptied.push(used);
    sent--;
    outlet.resume();
  });
  outlet.on('error', () => {});
  outlet.on('close', () =>
    [chunk.slice(0, filled), null].forEach((last) => port.postMessage(last)),
  );
}

/**
 * A pipe that another thread reads ahead, into memory that is used again. A child's ordinary stdout
 * holds a twentieth of a frame, so decoding would wait for refereeing, and it allocates for every read,
 * which keeps the garbage collector busy. This saves about a sixth of a video's processor time.
 */
export async function openBytePipe(): Promise<BytePipe> {
  const name = `speed-referee-${randomUUID().slice(0, 8)}`;
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
  const server = createServer({ pauseOnConnect: true }).listen(path);
  await once(server, 'listening').catch((cause) => {
    const advice = 'set TMPDIR to a folder that can be written to';
    throw new Error(`The temporary folder ${tmpdir()} can't be used: ${advice}.`, { cause });
  });
  const worker = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
    (${relay})(require('node:net').connect, parentPort, ...workerData);`,
    { eval: true, execArgv: [], workerData: [path, CHUNK_BYTES, CHUNKS_AHEAD] },
  );
  const chunks = on(worker, 'message') as AsyncIterator<[Chunk | null]>;
  const [inlet] = (await once(server, 'connection')) as [Socket];
  server.close();
  let chunk: Chunk | null = new Uint8Array();
  let taken = 0;

  async function fill(target: Uint8Array | Uint8ClampedArray): Promise<boolean> {
    for (let filled = 0; filled < target.length;) {
      if (!chunk) return false;
      const part = chunk.subarray(taken, taken + target.length - filled);
      target.set(part, filled);
      filled += part.length;
      taken += part.length;
      if (filled === target.length) break;
      if (chunk.length === CHUNK_BYTES) worker.postMessage(chunk, [chunk.buffer]);
      [[chunk], taken] = [(await chunks.next()).value, 0];
    }
    return true;
  }
  return { inlet, fill, close: () => void worker.terminate() };
}
