import { expect, test } from '@playwright/test';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cardCalls, FOUL_CALLS, FOUL_VIDEO } from '../support/videos';
import { pagesOf } from './support/site';

test('the packed package installs elsewhere, referees a video and serves the app', async ({
  request,
}) => {
  test.setTimeout(420_000);
  const folder = mkdtempSync(join(tmpdir(), 'speed-referee-install-'));
  const run = (command: string, args: string[], cwd = folder) =>
    execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const binary = join(folder, 'node_modules', '.bin', 'speed-referee');
  try {
    const [packed] = JSON.parse(run('npm', ['pack', '--json', '--pack-destination', folder], '.'));
    const paths = packed.files.map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(['LICENSE', 'NOTICE', 'out/licences.txt']));
    expect(paths.filter((path) => /\.py$|^tests\//.test(path))).toEqual([]);

    // With no install scripts, nothing can have called a compiler or Python.
    const flags = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
    run('npm', ['install', '--prefix', folder, ...flags, `./${packed.filename}`]);
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(run(binary, ['--version'])).toBe(`${version}\n`);
    expect(run(binary, ['--help'])).toMatch(/read [^]*video [^]*serve /);
    const report = JSON.parse(run(binary, ['video', resolve(FOUL_VIDEO), '--json']));
    expect(cardCalls(report)).toEqual(FOUL_CALLS);

    const server = spawn(binary, { cwd: folder, env: { ...process.env, PORT: '0' } });
    try {
      const [home] = /http:\S+/.exec(`${await once(server.stdout, 'data')}`)!;
      for (const path of [...pagesOf('out'), '/sw.js', '/models/reader/weights.bin']) {
        const response = await request.get(home + path);
        await expect(response).toBeOK();
        expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
      }
    } finally {
      server.kill();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
