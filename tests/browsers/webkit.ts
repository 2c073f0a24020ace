import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { WINDOW, type Tab } from './tab';

const PATIENCE_MS = 90_000;
/** There is no graphics card under Xvfb. */
const IN_SOFTWARE = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};
const MINI_BROWSER = [
  '--automation',
  '--enable-webgl=false',
  '--enable-dns-prefetching=false',
  `--geometry=${WINDOW.width}x${WINDOW.height}`,
];

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function command(url: string, body?: object) {
  const response = await fetch(url, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error}. ${value.message}`);
  return value;
}

/** WebKitGTK's MiniBrowser on a screen of its own, driven by WebDriver's plain HTTP. */
export async function openWebKit(): Promise<Tab> {
  const home = await mkdtemp(join(tmpdir(), 'speed-referee-webkit-'));
  const started: ChildProcess[] = [];
  /** The browser goes with its screen. */
  async function close() {
    started.forEach((child) => child.kill());
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    started.push(screen);
    const [display] = await once(screen.stdout, 'data', {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${parseInt(display)}` };
    started.push(
      spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
        stdio: 'ignore',
        env: { ...env, ...IN_SOFTWARE, NO_AT_BRIDGE: '1' },
      }),
    );
    const driver = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => command(`${driver}/status`), PATIENCE_MS);
    const alwaysMatch = {
      'webkitgtk:browserOptions': { args: MINI_BROWSER },
      timeouts: { script: PATIENCE_MS },
    };
    const { sessionId } = await command(`${driver}/session`, { capabilities: { alwaysMatch } });
    const session = `${driver}/session/${sessionId}`;
    const run: Tab['run'] = (script, ...args) =>
      command(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args });
    return {
      run,
      close,
      async goto(url) {
        await command(`${session}/url`, { url });
        // This starts GStreamer. WebKitGTK can crash when WebCodecs is the first to need it.
        await run(() => document.createElement('video').canPlayType('video/mp4'));
      },
    };
  } catch (error) {
    await close();
    throw error;
  }
}
