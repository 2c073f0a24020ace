import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const CHUNK_BYTES = 1 << 20;

export interface BytePipe {
  /** The end to give to a child process. Destroy it once the child has started. */
  inlet: Socket;
  /** Resolves false if the pipe closed before the target was full. */
  fill(target: Uint8Array | Uint8ClampedArray): Promise<boolean>;
  close(): void;
}

/**
 * A pipe that reads into one buffer. A child's ordinary stdout allocates for every 64 kB, and
 * collecting that garbage costs more than refereeing the video.
 */
export async function openBytePipe(): Promise<BytePipe> {
  const name = `speed-referee-${randomUUID().slice(0, 8)}`;
  const path = process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
  const server = createServer({ pauseOnConnect: true }).listen(path);
  const buffer = new Uint8Array(CHUNK_BYTES);
  let unread = buffer.subarray(0, 0);
  let wake = (): void => {};
  const callback = (bytes: number): boolean => {
    unread = buffer.subarray(0, bytes);
    wake();
    return false;
  };
  const outlet = connect({ path, onread: { buffer, callback } });
  outlet.on('error', () => {}).on('close', () => wake());
  const [inlet] = (await once(server, 'connection')) as [Socket];
  server.close();

  async function fill(target: Uint8Array | Uint8ClampedArray): Promise<boolean> {
    for (let filled = 0; filled < target.length;) {
      if (unread.length === 0) {
        if (outlet.destroyed) return false;
        await new Promise<void>((resolve) => {
          wake = resolve;
          outlet.resume();
        });
      }
      const taken = unread.subarray(0, target.length - filled);
      target.set(taken, filled);
      unread = unread.subarray(taken.length);
      filled += taken.length;
    }
    return true;
  }
  return { inlet, fill, close: () => outlet.destroy() };
}
