import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serve, type Serving } from '../../../lib/cli/serve';

const folder = mkdtempSync(join(tmpdir(), 'speed-referee-serve-'));
const site = join(folder, 'site');
let serving: Serving;

/** Sends the path as written; `fetch` would tidy it first. */
const statusOf = (path: string) =>
  new Promise((resolve) => {
    get(serving.url, { path }, (response) => resolve(response.resume().statusCode));
  });

beforeAll(async () => {
  mkdirSync(join(site, 'referee'), { recursive: true });
  writeFileSync(join(folder, 'outside.txt'), 'not the app');
  writeFileSync(join(site, 'index.html'), 'home');
  writeFileSync(join(site, '404.html'), 'no such page');
  writeFileSync(join(site, 'referee', 'index.html'), 'referee');
  writeFileSync(join(site, 'kernels.wasm'), '0123456789');
  serving = await serve({ port: 0, site });
});

afterAll(async () => {
  await serving.close();
  rmSync(folder, { recursive: true });
});

describe('serve', () => {
  it('finds a page without its slash, and keeps the query', async () => {
    const response = await fetch(`${serving.url}/referee?demo`);
    expect(await response.text()).toBe('referee');
    expect(response.url).toBe(`${serving.url}/referee/?demo`);
  });

  it('sends the range asked for, with its type', async () => {
    const response = await fetch(`${serving.url}/kernels.wasm`, { headers: { Range: 'bytes=-3' } });
    expect(response.status).toBe(206);
    expect(response.headers.get('Content-Type')).toBe('application/wasm');
    expect(await response.text()).toBe('789');
  });

  it('shows the page for a wrong address', async () => {
    const response = await fetch(`${serving.url}/nowhere`);
    expect([response.status, await response.text()]).toEqual([404, 'no such page']);
  });

  it.each([
    ['/../outside.txt', 403],
    ['/%2e%2e/outside.txt', 403],
    ['/referee/..%2f..%2foutside.txt', 403],
    ['/%', 400],
  ])('refuses %s', async (path, status) => {
    expect(await statusOf(path)).toBe(status);
  });

  it('names a busy port, a bad port and a missing build', async () => {
    const { port } = new URL(serving.url);
    await expect(serve({ port, site })).rejects.toThrow(`Port ${port} is already in use`);
    await expect(serve({ port: 'eighty', site })).rejects.toThrow('"eighty" is not a port');
    await expect(serve({ port: 0, site: folder })).rejects.toThrow('The app is not built');
  });
});
