import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { bundleCli } from '../../../scripts/steps/bundle-cli.js';

const binary = await bundleCli();

function started(program: string, args: string[], env: Record<string, string>) {
  // A process group of its own, as a terminal gives each command.
  const child = spawn(program, args, { env: { ...process.env, ...env }, detached: true });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]).then(
    ([out, errors, [status]]) => ({ out, errors, status }),
  );
  return { child, ended };
}

/** Starts the package's binary. */
export const start = (args: string[], env: Record<string, string> = {}) =>
  started(process.execPath, [binary, ...args], env);

/** Runs a line of bash in which `"$@"` is the binary with these arguments. */
export const inShell = (line: string, args: string[]) =>
  started('bash', ['-c', line, 'bash', process.execPath, binary, ...args], {}).ended;

export const run = (args: string[], env = {}) => start(args, env).ended;

/** Names files in a folder that goes when the test file ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'speed-referee-test-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name: string) => join(folder, name);
}
