import { spawnSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command in the project. Its output goes to standard error, which leaves JSON clean. */
export function attempt(command, args, options = {}) {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  return spawnSync(command, args, { cwd: ROOT, env, stdio: [0, 2, 2], ...options }).status === 0;
}

/** Runs a package's script, named by its path under node_modules, and stops if it fails. */
export function runTool(script, args, options) {
  const path = join(ROOT, 'node_modules', script);
  if (!attempt(process.execPath, [path, ...args], options)) process.exit(1);
}
