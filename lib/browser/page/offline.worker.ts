import { Serwist, type PrecacheEntry } from 'serwist';

// The build fills these in.
declare const SITE_FILES: PrecacheEntry[];
declare const SITE_HEADERS: Record<string, string>;

declare const self: EventTarget & {
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
};

/** A plain file host sends no policy, and only a header binds the card reader's worker. */
function withSiteHeaders({ response }: { response: Response }): Response {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(SITE_HEADERS)) headers.set(name, value);
  return new Response(response.body, { status: response.status, headers });
}

// A new version waits until every tab of the old one has closed, so no game loses its files.
new Serwist({
  precacheEntries: SITE_FILES,
  precacheOptions: {
    ignoreURLParametersMatching: [/./],
    urlManipulation: ({ url }) => [new URL(`${url.pathname}/index.html`, url)],
    plugins: [{ handlerWillRespond: withSiteHeaders }],
  },
  clientsClaim: true,
}).addEventListeners();

/** The home page asks for the update now. Another tab may have a game on, so then it must wait. */
async function updateIfAlone({ data, ports }: MessageEvent): Promise<void> {
  if (data !== 'update') return;
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  ports[0].postMessage(alone);
  if (alone) await self.skipWaiting();
}

self.addEventListener('message', (event) => void updateIfAlone(event as MessageEvent));
