import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from '@/lib/cli/serve';
import { REFUSALS, RELAY_LIMITS } from '@/lib/pairing/protocol';
import { relayWire } from '@/lib/pairing/relay-wire';
import { newKey, passFor } from '@/lib/pairing/secrets';
import { liveCalls } from '@/lib/session/live-calls';
import { broadcastTable, commandAfter, mirrorOf } from './table';

const site = mkdtempSync(join(tmpdir(), 'speed-referee-relay-'));
writeFileSync(join(site, 'index.html'), 'home');
writeFileSync(join(site, '.site.json'), '{"basePath":"/cards"}');
let serving;
const wires = [];

beforeEach(async () => void (serving = await serve({ port: 0, site })));
afterEach(async () => {
  vi.useRealTimers();
  wires.splice(0).forEach((wire) => wire.close());
  await serving.close();
});
afterAll(() => rmSync(site, { recursive: true }));

const until = (check) => vi.waitFor(check, { timeout: 120_000, interval: 10 });
const address = (query) =>
  `${serving.url.replace('http', 'ws')}/relay?${new URLSearchParams(query)}`;
const own = () => ({ origin: new URL(serving.url).origin });

function connect(query, options = own()) {
  const socket = new WebSocket(address(query), options);
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data)));
  const closed = new Promise((done) => {
    socket.on('close', (code, words) => done([code, `${words}`]));
    socket.on('error', ({ message }) => done(message));
  });
  const first = new Promise((done) => socket.once('message', (data) => done(JSON.parse(data))));
  return { socket, heard, closed, first };
}

function pageWire(query, ears) {
  class FromPage extends WebSocket {
    constructor(url) {
      super(url, own());
    }
  }
  wires.push(relayWire(address(query), ears, FromPage));
  return wires.at(-1);
}

async function pairedTable(role) {
  const [table, key] = [broadcastTable(), newKey(role)];
  table.broadcast.open('one', role, (ears) => pageWire({ table: key }, ears));
  return { ...table, key, pass: await passFor(key) };
}

const SIX = { type: 'insert', before: null, pile: 0, card: '6H', seat: 0 };
const SAM_WON = { type: 'result', outcome: { type: 'win', seat: 0, reason: 'agreed' } };
const somePass = () => passFor(newKey('remote'));

test('a code pairs once, however it is typed, and a wrong or used one gets nothing', async () => {
  const [screen, pass] = [connect({ offer: '' }), await somePass()];
  const { code, ticket } = await screen.first;
  expect(await connect({ claim: 'AAAAAA', pass }).closed).toEqual(REFUSALS.wrongCode);
  expect(screen.heard).toHaveLength(1);
  const typed = ` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase();
  expect(await connect({ claim: typed, pass }).closed).toEqual([1000, '']);
  await screen.closed;
  expect(screen.heard.slice(1)).toEqual([{ type: 'paired', pass }]);
  for (const claim of [code, ticket]) {
    const again = connect({ claim, pass });
    expect([await again.closed, again.heard]).toEqual([REFUSALS.wrongCode, []]);
  }
});

test('a code runs out', async () => {
  const screen = connect({ offer: '' });
  const { code } = await screen.first;
  vi.setSystemTime(Date.now() + RELAY_LIMITS.codeMs + 1);
  expect(await connect({ claim: code, pass: await somePass() }).closed).toEqual(REFUSALS.wrongCode);
  expect(await screen.closed).toEqual(REFUSALS.expired);
});

test('after ten wrong codes even the right one is refused, but the QR code still works', async () => {
  vi.setSystemTime(Date.now());
  const [{ code, ticket }, pass] = [await connect({ offer: '' }).first, await somePass()];
  for (let tries = 0; tries < RELAY_LIMITS.wrongCodesPerMinute; tries++)
    await connect({ claim: `${tries}`, pass }).closed;
  expect(await connect({ claim: code, pass }).closed).toEqual(REFUSALS.guessing);
  expect(await connect({ claim: ticket, pass }).closed).toEqual([1000, '']);
});

test('a foreign origin gets nothing, even with the secret', async () => {
  const { pass } = await pairedTable('view');
  const foreign = [
    { origin: 'http://other.test' },
    { origin: 'http://localhost:1' },
    { origin: 'null' },
    { origin: 'http://other.test', headers: { host: 'other.test' } },
  ];
  for (const options of foreign)
    for (const query of [{ screen: pass }, { feed: pass }, { offer: '' }])
      expect(await connect(query, options).closed).toMatch(/403/);
  expect(await connect({ screen: pass }, {}).closed).toMatch(/403/);
});

test('a view-only link can’t command, become a remote or pose as the camera', async () => {
  const { pass, obeyed, correct } = await pairedTable('view');
  const [viewer, other] = [connect({ screen: pass }), connect({ screen: pass })];
  await until(() => expect(mirrorOf(viewer.heard) && mirrorOf(other.heard)).toBeTruthy());
  viewer.socket.send(
    JSON.stringify(commandAfter(viewer.heard, { type: 'correct', correction: SAM_WON })),
  );
  expect(await viewer.closed).toEqual(REFUSALS.viewOnly);

  const promoted = connect({ screen: pass.replace('view', 'remote') });
  expect(await promoted.first).toEqual({ type: 'away' });
  const poser = connect({ table: pass });
  expect(await poser.first).toEqual({ type: 'present', screens: 0 });
  poser.socket.send('{"type":"ended"}');

  correct(SIX);
  await until(() => expect(mirrorOf(other.heard).shown.logs[0].at(-1)).toMatchObject(SIX));
  expect(other.heard).not.toContainEqual({ type: 'ended' });
  expect([obeyed, mirrorOf(promoted.heard)]).toEqual([[], null]);
});

test('a feed gets the match so far and then each line, and no line twice when another joins', async () => {
  const { pass, correct, session, names } = await pairedTable('view');
  const feed = connect({ feed: pass }, {});
  await feed.first;
  await connect({ feed: pass }, {}).first;
  correct(SIX);
  correct(SAM_WON);
  const standing = session.standing();
  const lines = liveCalls({ entries: standing.logs.flat(), standing }, names);
  expect(lines.map(({ type }) => type)).toEqual(['flip', 'flip', 'play', 'win']);
  await until(() => expect(feed.heard).toEqual(lines));
  expect(await connect({ feed: await somePass() }, {}).closed).toEqual(REFUSALS.malformed);
});

test('both ends come back after a restart of the server, and the screen catches up', async () => {
  const { pass, correct, session, obeyed } = await pairedTable('remote');
  const heard = [];
  const wire = pageWire({ screen: pass }, { hear: (it) => heard.push(it), dropped() {} });
  await until(() => expect(mirrorOf(heard)).toBeTruthy());
  await serving.close();
  correct(SIX);
  serving = await serve({ port: new URL(serving.url).port, site });
  await until(() => expect(mirrorOf(heard)?.shown.logs).toEqual(session.standing().logs));
  wire.send(JSON.stringify(commandAfter(heard, { type: 'pause', paused: true })));
  await until(() => expect(obeyed).toEqual([{ type: 'pause', paused: true }]));
});

test('too much, too fast and too many are each refused by name', async () => {
  vi.setSystemTime(Date.now());
  const pass = await somePass();
  const [big, fast] = [connect({ screen: pass }), connect({ screen: pass })];
  await Promise.all([big.first, fast.first]);
  big.socket.send('x'.repeat(RELAY_LIMITS.screen.bytes + 1));
  for (let sent = 0; sent <= RELAY_LIMITS.screen.perSecond; sent++) fast.socket.send('{}');
  expect([await big.closed, await fast.closed]).toEqual([REFUSALS.tooBig, REFUSALS.tooFast]);
  expect(await connect({ screen: 'short' }).closed).toEqual(REFUSALS.malformed);

  for (let screens = 0; screens < RELAY_LIMITS.screensPerRoom; screens++)
    await connect({ screen: pass }).first;
  expect(await connect({ screen: pass }).closed).toEqual(REFUSALS.full);
  for (let rooms = 1; rooms < RELAY_LIMITS.rooms; rooms++)
    await once(connect({ screen: await somePass() }).socket, 'message');
  expect(await connect({ table: newKey('view') }).closed).toEqual(REFUSALS.full);
});
