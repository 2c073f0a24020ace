import * as z from 'zod/mini';
import type { Presence } from '../../pairing/broadcast';
import { newKey, passFor, tidyCode, type Role } from '../../pairing/secrets';
import { onWrittenElsewhere } from '../storage/other-tabs';
import { SavedJson } from '../storage/saved-json';
import { Store } from '../store';
import { channelName, relayAddress, WAYS, type Way } from './wires';

const KEY = 'speed-referee.pairings';
const MOST_PAIRINGS = 12;
const NO_RELAY =
  'No relay answers at this address, so only another window of this browser can be a screen. For another device or a link, serve the app with “npm start -- --lan”.';

const pairing = z.object({
  key: z.string(),
  pass: z.string(),
  way: z.enum(WAYS),
  /** Made as a link, and not from a screen's code. */
  link: z.boolean(),
  madeAt: z.number(),
});
export type Pairing = z.infer<typeof pairing>;

const saved = new SavedJson(
  () => window.localStorage,
  KEY,
  1,
  z.object({ version: z.literal(1), pairings: z.array(pairing) }),
);

/** The screens that this device has invited. They are in no backup. */
export const pairings = new Store<Pairing[]>([]);
/** By pass, while this tab has the table. */
export const presence = new Store<Record<string, Presence>>({});

const reload = (): void => pairings.set(saved.read()?.pairings ?? pairings.get());
reload();
onWrittenElsewhere(KEY, reload);

function change(changed: (before: Pairing[]) => Pairing[]): void {
  reload();
  pairings.set(changed(pairings.get()));
  saved.write({ version: 1, pairings: pairings.get() });
}

export const endPairing = (ended: Pairing): void =>
  change((all) => all.filter(({ key }) => key !== ended.key));

async function invite(role: Role, link: boolean, handOver: (pass: string) => Promise<Way>) {
  if (!isSecureContext) throw new Error('Pairing needs an address that begins with https.');
  if (pairings.get().length >= MOST_PAIRINGS)
    throw new Error(`There are ${MOST_PAIRINGS} pairings already. End one first.`);
  const key = newKey(role);
  const pass = await passFor(key);
  const way = await handOver(pass);
  change((all) => [...all, { key, pass, way, link, madeAt: Date.now() }]);
}

/** Resolves when the relay has done as it was asked. */
function askRelay(query: Record<string, string>): Promise<Way> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(relayAddress(query));
    socket.onmessage = () => socket.close(1000);
    socket.onclose = ({ code, reason }) =>
      code === 1000 ? resolve('relay') : reject(new Error(code >= 4000 ? reason : NO_RELAY));
  });
}

/** Pairs the screen that shows this code or ticket. Rejects with words for the players. */
export const pairScreen = (typed: string, role: Role): Promise<void> =>
  invite(role, false, async (pass) => {
    const code = tidyCode(typed);
    const { held = [] } = await navigator.locks.query().catch(() => ({ held: [] }));
    if (!held.some(({ name }) => name === channelName(code)))
      return askRelay({ claim: code, pass });
    const channel = new BroadcastChannel(channelName(code));
    channel.postMessage(pass);
    channel.close();
    return 'window';
  });

/** It is tried first, so that no link is given out that can't work. */
export const makeViewLink = (): Promise<void> =>
  invite('view', true, (pass) => askRelay({ screen: pass }));
