import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { get } from 'node:http';
import { get as getSecurely } from 'node:https';
import { Server } from 'node:net';
import { text } from 'node:stream/consumers';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { localCertificate } from '../../../lib/cli/certificate';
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
  symlinkSync(join(folder, 'outside.txt'), join(site, 'link.txt'));
  vi.stubEnv('XDG_CONFIG_HOME', folder);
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

  it('listens on loopback only', async () => {
    const listen = vi.spyOn(Server.prototype, 'listen');
    const second = await serve({ port: 0, site });
    expect(listen.mock.contexts[0].address()).toMatchObject({ address: '127.0.0.1' });
    await second.close();
  });

  it('shows the page for a wrong address', async () => {
    const response = await fetch(`${serving.url}/nowhere`);
    expect([response.status, await response.text()]).toEqual([404, 'no such page']);
  });

  it.each([
    ['/../outside.txt', 403],
    ['/%2e%2e/outside.txt', 403],
    ['/referee/..%2f..%2foutside.txt', 403],
    ['/link.txt', 403],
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

describe('serve --lan', () => {
  const lan = { port: 0, site, lan: true, host: '127.0.0.1' };
  const kept = join(folder, 'speed-referee', 'lan.pem');
  const fetchTrusting = (url: string, ca: string) =>
    new Promise((resolve, reject) => {
      getSecurely(url, { ca }, (response) => resolve(text(response))).on('error', reject);
    });

  it('makes a certificate once, keeps its key private, and sends HTTP on to HTTPS', async () => {
    const [first, second] = [await serve(lan), await serve(lan)];
    expect(await fetchTrusting(first.url, readFileSync(kept, 'utf8'))).toBe('home');
    expect(second.fingerprint).toBe(first.fingerprint);
    expect(statSync(kept).mode & 0o077).toBe(0);
    const plain = await fetch(`${first.url.replace('https', 'http')}/referee/`, {
      redirect: 'manual',
    });
    expect(plain.headers.get('Location')).toBe(`${first.url}/referee/`);
    await Promise.all([first.close(), second.close()]);
  });

  it('takes a supplied certificate, and names what is wrong with one', async () => {
    const [cert, key, otherKey] = ['cert.pem', 'key.pem', 'other.pem'].map((name) =>
      join(folder, name),
    );
    const own = await localCertificate(['127.0.0.1', 'own.test']);
    writeFileSync(cert, own.cert);
    writeFileSync(key, own.key);
    writeFileSync(otherKey, (await localCertificate(['other.test'])).key);
    const supplied = await serve({ ...lan, cert, key });
    expect([await fetchTrusting(supplied.url, own.cert), supplied.fingerprint]).toEqual([
      'home',
      null,
    ]);
    await supplied.close();

    const notPem = join(folder, 'outside.txt');
    await expect(serve({ ...lan, cert })).rejects.toThrow('go together');
    await expect(serve({ ...lan, cert: notPem, key })).rejects.toThrow('is not a PEM certificate');
    await expect(serve({ ...lan, cert, key: notPem })).rejects.toThrow('is not a PEM key');
    await expect(serve({ ...lan, cert, key: otherKey })).rejects.toThrow('is not the key of');
    await expect(serve({ port: 0, site, cert, key })).rejects.toThrow('need --lan');
  });
});
