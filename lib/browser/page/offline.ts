import { sitePath } from './site-path';
import { Store } from '../store';

/** `update-held`: the update was asked for while another tab was open. */
export type OfflineState = 'unavailable' | 'saving' | 'ready' | 'update' | 'update-held';

export const offline = new Store<OfflineState>('unavailable');

const WORKER = sitePath('/sw.js');
let registration: ServiceWorkerRegistration | undefined;

function follow(saved: ServiceWorkerRegistration): void {
  const { active, waiting, installing } = saved;
  if (active) offline.set(waiting ? 'update' : 'ready');
  else offline.set(installing || waiting ? 'saving' : 'unavailable');
  for (const worker of [installing, waiting])
    if (worker) worker.onstatechange = () => follow(saved);
  saved.onupdatefound = () => follow(saved);
}

/** Saves the whole app for use with no network, where the browser allows it. */
export async function keepOffline(): Promise<void> {
  if (process.env.NODE_ENV !== 'production' || !navigator.serviceWorker) return;
  // It is refused behind a self-signed certificate and in some private windows.
  registration = await navigator.serviceWorker.register(WORKER).catch(() => undefined);
  if (!registration) return;
  follow(registration);
  // Something else may be served here by now, as happens on localhost:3000.
  const answer = await fetch(WORKER, { method: 'HEAD', cache: 'no-store' }).catch(() => null);
  if (answer?.status === 404) await registration.unregister();
}

/** Reloads this page as the new version, unless the app is open in another tab. */
export function updateNow(): void {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: alone }) => {
    if (!alone) offline.set('update-held');
  };
  waiting.onstatechange = () => {
    if (waiting.state === 'activated') location.reload();
  };
  waiting.postMessage('update', [port2]);
}
