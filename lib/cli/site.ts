import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { join, sep } from 'node:path';
import compression from 'compression';
import send from 'send';

/** The folder of a built site, with what the build wrote about it. */
interface Site {
  root: string;
  basePath: string;
  headers: Record<string, string>;
}

// A range counts the bytes of the file as it is stored.
const compress = compression({
  filter: (request, response) => !request.headers.range && compression.filter(request, response),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

async function refuse({ root }: Site, response: ServerResponse, status: number): Promise<void> {
  if (response.headersSent) return void response.destroy();
  const page = status === 404 && (await readFile(join(root, '404.html')).catch(() => null));
  response.writeHead(status, { 'Content-Type': 'text/html; charset=utf-8' }).end(page || '');
}

/** `send` refuses `..`, but it would follow a symbolic link. */
async function leadsOutside(root: string, path: string): Promise<boolean> {
  try {
    const index = path.endsWith('/') ? 'index.html' : '';
    const file = await realpath(join(root, decodeURIComponent(path), index));
    return !(file + sep).startsWith(root + sep);
  } catch {
    return false;
  }
}

async function answer(site: Site, request: IncomingMessage, response: ServerResponse) {
  const { root, basePath, headers } = site;
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  }
  const [asked, query] = (request.url ?? '/').replace(/^[/\\]+/, '/').split('?');
  const redirect = (to: string) =>
    void response.writeHead(307, { Location: `${to}/${query ? `?${query}` : ''}` }).end();
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (basePath && (asked === '/' || asked === basePath)) return redirect(basePath);
  if (!asked.startsWith(`${basePath}/`)) return refuse(site, response, 404);

  const path = asked.slice(basePath.length);
  if (await leadsOutside(root, path)) return refuse(site, response, 403);
  // The build names these files after their contents.
  const immutable = path.startsWith('/_next/static/');
  send(request, path, { root, immutable, maxAge: immutable ? '1y' : 0 })
    .on('directory', () => redirect(asked))
    .on('error', (error: { status?: number }) => void refuse(site, response, error.status ?? 500))
    .pipe(response);
}

/** Answers requests with the files of a built site, and with no others. */
export async function openSite(
  folder: string,
): Promise<{ basePath: string; listener: RequestListener }> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`The app is not built in ${folder}: run "npm start" or "npm run build".`);
  }
  const built = await readFile(join(folder, '.site.json'), 'utf8').catch(() => '{}');
  const { basePath = '', headers = {} } = JSON.parse(built) as Partial<Site>;
  const site = { root: await realpath(folder), basePath, headers };
  return {
    basePath,
    listener: (request, response) =>
      compress(request, response, () => {
        answer(site, request, response).catch(() => response.destroy());
      }),
  };
}
