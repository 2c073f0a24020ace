import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { bundleCli } from '../../../scripts/steps/bundle-cli.js';

const binary = await bundleCli();

/** Starts the package's binary. */
export function start(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, [binary, ...args], { env: { ...process.env, ...env } });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([out, errors, [status]]) => ({ out, errors, status }),
  );
  return { child, ended };
}

export const run = (args: string[], env = {}) => start(args, env).ended;

/** Names files in a folder that goes when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'speed-referee-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string) => join(folder, name);
}
