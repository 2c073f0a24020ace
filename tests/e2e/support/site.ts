import type { BrowserContext, Page } from '@playwright/test';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import send from 'send';
import { filesIn } from '../../../scripts/steps/files.js';

/** The address of every page of a built site, from its root. */
export const pagesOf = (site: string): string[] =>
  filesIn(site)
    .filter((path: string) => /(^|\/)index\.html$/.test(path) && !/^(404|_not-found)\//.test(path))
    .map((path: string) => `/${path.replace(/index\.html$/, '')}`);

const TABS = 3;

/** Opens each address and checks it. Most of that is waiting, so a few tabs share the work. */
export async function visitEach(
  context: BrowserContext,
  urls: string[],
  check: (page: Page, url: string) => Promise<void>,
) {
  const left = [...urls];
  const tab = async () => {
    const page = await context.newPage();
    for (let url = left.shift(); url; url = left.shift()) {
      await page.goto(url, { waitUntil: 'networkidle' });
      await check(page, url);
    }
    await page.close();
  };
  await Promise.all(Array.from({ length: TABS }, tab));
}

export async function listenOnLoopback(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://localhost:${(server.address() as AddressInfo).port}`;
  return { origin, stop: () => server.close().closeAllConnections() };
}

/** The plainest of file hosts: it knows nothing of the app, and sends no headers for it. */
export const hostFiles = (root: string) =>
  listenOnLoopback((request, response) => {
    send(request, request.url!.split('?')[0], { root }).pipe(response);
  });

/** Collects whatever a sound site never causes: errors, policy breaches, requests that stray. */
export function watchForMishaps(context: BrowserContext, home: string) {
  const mishaps: string[] = [];
  context.on('weberror', (error) => mishaps.push(`${error.error()}`));
  context.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) mishaps.push(message.text());
  });
  context.on('request', (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && !`${url}/`.startsWith(`${home}/`))
      mishaps.push(`asked ${url}`);
  });
  context.on('response', (response) => {
    if (response.status() >= 400) mishaps.push(`${response.status()} for ${response.url()}`);
  });
  return mishaps;
}

export const brokenPictures = (page: Page) =>
  page.evaluate(() =>
    [...document.images]
      .filter((image) => image.complete && image.naturalWidth === 0)
      .map(({ src }) => src),
  );
