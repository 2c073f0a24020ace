import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterAll, expect, it, vi } from 'vitest';
import { copyAssets } from '../../../scripts/steps/build-site.js';
import { filesIn } from '../../../scripts/steps/files.js';
import { ROOT } from '../../../scripts/steps/run.js';

vi.mock('../../../scripts/steps/run.js', async () => {
  const [{ mkdtemp }, { tmpdir }] = [await import('node:fs/promises'), await import('node:os')];
  return { ROOT: await mkdtemp(`${tmpdir()}/José-`) };
});

// As Node 22 on Windows: nodejs/node issues 54476 and 61878.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const cpSync: typeof fs.cpSync = (from, to, options) => {
    if (options?.recursive && /[^ -~]/.test(`${from}${to}`)) throw new Error('0xC0000409');
    fs.cpSync(from, to, options);
  };
  return { ...fs, cpSync };
});

afterAll(() => rm(ROOT, { recursive: true }));

it('puts the weights in the site under a path with accents, in place of older ones', async () => {
  const wasm = 'node_modules/@tensorflow/tfjs-backend-wasm/dist';
  for (const path of [
    ...['models/reader/weights.bin', 'models/README.md', 'models/training/train.py'],
    ...[`${wasm}/simd.wasm`, `${wasm}/threaded.wasm`, 'public/models/old.bin'],
  ]) {
    await mkdir(dirname(join(ROOT, path)), { recursive: true });
    await writeFile(join(ROOT, path), path);
  }
  await copyAssets();
  expect(filesIn(join(ROOT, 'public'))).toEqual(['models/reader/weights.bin', 'wasm/simd.wasm']);
});
