import { expect, test } from '@playwright/test';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync, copyFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { cardCalls, FOUL_CALLS, FOUL_VIDEO } from '../support/videos';
import { pagesOf } from './support/site';

const examplesIn = (page: string) =>
  [...readFileSync(page, 'utf8').matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);

test('the packed package installs elsewhere, and works as a command, a library and a site', async ({
  request,
}) => {
  test.setTimeout(420_000);
  const folder = mkdtempSync(join(tmpdir(), 'speed-referee-install-'));
  const run = (command: string, args: string[], cwd = folder) =>
    execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  // Playwright would have the examples print in colour.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const node = (file: string) => spawnSync('node', [file], { cwd: folder, env, encoding: 'utf8' });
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

    await test.step('the examples of the library type-check, and print what its page says', () => {
      copyFileSync(FOUL_VIDEO, join(folder, 'game.mp4'));
      copyFileSync('tests/fixtures/pictures/pile-7H.jpg', join(folder, 'pile.jpg'));
      const examples = examplesIn('docs/library.md');
      const files = examples.map((_, i) => `example-${i}.mts`);
      examples.forEach((code, i) => writeFileSync(join(folder, files[i]), code));
      const strict = '--strict --module nodenext --target es2023 --lib es2023 --types node';
      const types = ['--typeRoots', resolve('node_modules/@types')];
      run(resolve('node_modules/.bin/tsc'), [...strict.split(' '), ...types, ...files]);
      expect(examples).toHaveLength(4);
      examples.forEach((code, i) => {
        const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`);
        expect(node(`example-${i}.mjs`)).toMatchObject({ stdout: promised.join(''), stderr: '' });
      });
    });

    await test.step('the library leaves the program that imports it as it was', () => {
      copyFileSync('tests/e2e/support/host-program.mjs', join(folder, 'host.mjs'));
      expect(node('host.mjs')).toMatchObject({ stdout: 'unharmed\n', stderr: '', status: 0 });
    });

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
