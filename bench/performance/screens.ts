// npm run bench:screens. See docs/second-screen.md.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { WebSocket } from 'ws';
import { nodeNetworks } from '../../lib/cli/node-networks';
import { decodeVideo } from '../../lib/cli/video-file';
import { gameOf, rulesFor, seatCount } from '../../lib/games/rules';
import { foldLog } from '../../lib/log';
import { Broadcast } from '../../lib/pairing/broadcast';
import type { Shown } from '../../lib/pairing/commands';
import { mirrored, type Mirror } from '../../lib/pairing/mirror';
import { BEAT_MS, RELAY_PATH, type ToScreen } from '../../lib/pairing/protocol';
import { relayWire } from '../../lib/pairing/relay-wire';
import { newKey, passFor } from '../../lib/pairing/secrets';
import { Watcher } from '../../lib/pipeline/watcher';
import { liveCalls } from '../../lib/session/live-calls';
import { Session, type Standing } from '../../lib/session/session';
import { CardReader } from '../../lib/vision/read/card-reader';

const VIDEO = 'tests/fixtures/videos/whole-game.mp4';
/** Two flips, ten plays, and a foul that is taken back. */
const PLAYED_MS = 17_000;
const SCREENS = 8;
const PAIRINGS = [1000, 5000, 10_000];

const relay = fork(new URL('screens/relay-process.ts', import.meta.url), {
  execArgv: [...process.execArgv, '--expose-gc'],
});
const [origin] = (await once(relay, 'message')) as [string];
const address = (query: string) => `${origin.replace('http', 'ws')}${RELAY_PATH}?${query}`;
class PageSocket extends WebSocket {
  constructor(url: string) {
    super(url, { origin });
  }
}

/** Referees a game, and times the referee, the work done for the screens, and each call's way to them. */
async function play(): Promise<Record<string, number>> {
  const rules = rulesFor();
  const [networks, session, names] = [await nodeNetworks(), new Session(() => rules), ['A', 'B']];
  const { layouts } = gameOf(rules);
  const watcher = new Watcher(networks, new CardReader(networks), layouts, seatCount(rules));
  const shownOf = ({ sheet, ...standing }: Standing): Shown => ({ ...standing, names });
  const broadcast = new Broadcast(shownOf(session.standing()), { obey() {}, noticed() {} });
  const [calledAt, delays] = [[0], [] as number[]];
  let [awaited, arrived] = [0, () => {}];
  const allArrive = (count: number) =>
    new Promise<void>((resolve) => ([awaited, arrived] = [count, resolve]));

  const screens: WebSocket[] = [];
  for (let i = 0; i < SCREENS; i++) {
    const role = i % 2 ? 'view' : 'remote';
    const key = newKey(role);
    let mirror: Mirror | null = null;
    const screen = new PageSocket(address(`screen=${await passFor(key)}`));
    screen.on('message', (data) => {
      const message = JSON.parse(`${data}`) as ToScreen;
      if (message.type !== 'change') return;
      mirror = mirrored(mirror, message);
      foldLog(rules, mirror!.shown.logs.at(-1) ?? []);
      if (!message.whole) delays.push(performance.now() - calledAt[message.number]);
      if (--awaited === 0) arrived();
    });
    screens.push(screen);
    await once(screen, 'open');
    broadcast.open(key, role, (ears) => relayWire(address(`table=${key}`), ears, PageSocket));
    await allArrive(1);
  }

  let [refereeMs, screensMs, beatAt] = [0, 0, 0];
  for await (const { picture, t } of decodeVideo(VIDEO)) {
    if (t > PLAYED_MS) break;
    const began = performance.now();
    const batches = (await watcher.watch(picture, t)).flatMap((seen) => session.observe(seen));
    const called = performance.now();
    for (const written of batches) {
      calledAt.push(called);
      broadcast.show(shownOf(written.standing));
      broadcast.tell(liveCalls(written, names));
    }
    if (t - beatAt >= BEAT_MS) {
      beatAt = t;
      broadcast.beat();
    }
    refereeMs += called - began;
    screensMs += performance.now() - called;
    // Real screens don't share the referee's thread, so the next frame must not hold them up.
    if (batches.length > 0) await allArrive(batches.length * SCREENS);
  }
  for (const key of Object.keys(broadcast.presence)) broadcast.close(key, 'ended');
  screens.forEach((screen) => screen.close());
  delays.sort((a, b) => a - b);
  return {
    'calls that reached a screen': delays.length,
    'delay, median, ms': delays[delays.length >> 1],
    'delay, 95th percentile, ms': delays[Math.floor(delays.length * 0.95)],
    'slow-down with eight screens, %': (100 * screensMs) / refereeMs,
  };
}

async function memory(): Promise<Record<string, number>> {
  const sizes: Record<string, number> = {};
  for (const [i, made] of PAIRINGS.entries()) {
    relay.send(made - (PAIRINGS[i - 1] ?? 0));
    sizes[`relay after ${made} pairings, MB`] = (await once(relay, 'message'))[0] / 2 ** 20;
  }
  return sizes;
}

console.log(`On loopback, Node ${process.versions.node} on ${cpus()[0].model}`);
for (const measure of [play, memory]) {
  const figures = Object.entries(await measure());
  console.table(Object.fromEntries(figures.map(([name, value]) => [name, +value.toFixed(2)])));
}
relay.disconnect();
