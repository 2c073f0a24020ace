import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import send from 'send';
import { PACKAGE_ROOT } from './package-root';

const DEFAULT_PORT = 3000;
const LOOPBACK = '127.0.0.1';

export interface ServeOptions {
  /** Without one, `PORT` and then 3000. Zero takes any free port. */
  port?: number | string;
  /** The folder of the built site. */
  site?: string;
}

export interface Serving {
  url: string;
  close(): Promise<void>;
}

function parsePort(port: number | string): number {
  if (!/^\d+$/.test(String(port)) || Number(port) > 65535) {
    throw new Error(`"${port}" is not a port: give a whole number up to 65535.`);
  }
  return Number(port);
}

function explainListenError(error: NodeJS.ErrnoException, port: number): Error {
  const cause =
    error.code === 'EADDRINUSE' ? 'is already in use' : `could not be opened (${error.code})`;
  return new Error(`Port ${port} ${cause}: choose another with --port or PORT.`);
}

async function refuse(site: string, response: ServerResponse, status: number): Promise<void> {
  if (response.headersSent) return void response.destroy();
  const page = status === 404 && (await readFile(join(site, '404.html')).catch(() => null));
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(page || '');
}

function answer(site: string, request: IncomingMessage, response: ServerResponse): void {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  }
  const [path, query] = (request.url ?? '/').replace(/^\/+/, '/').split('?');
  response.setHeader('X-Content-Type-Options', 'nosniff');
  // The build names these files after their contents.
  const immutable = path.startsWith('/_next/static/');
  send(request, path, { root: site, immutable, maxAge: immutable ? '1y' : 0 })
    .on('directory', () => {
      response.writeHead(308, { Location: `${path}/${query ? `?${query}` : ''}` }).end();
    })
    .on('error', (error: { status?: number }) => void refuse(site, response, error.status ?? 500))
    .pipe(response);
}

/** Serves the built app to this computer alone. It prints nothing: the caller shows `url`. */
export async function serve(options: ServeOptions = {}): Promise<Serving> {
  const port = parsePort(options.port ?? (process.env.PORT || DEFAULT_PORT));
  const site = options.site ?? join(PACKAGE_ROOT, 'out');
  if (!existsSync(join(site, 'index.html'))) {
    throw new Error(`The app is not built in ${site}: run "npm start" or "npm run build".`);
  }
  const server = createServer((request, response) => answer(site, request, response));
  await once(server.listen(port, LOOPBACK), 'listening').catch((error) => {
    throw explainListenError(error, port);
  });
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
