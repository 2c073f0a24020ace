import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './run.js';

/** Bundles the command line into the package's binary, and returns its path. */
export async function bundleCli() {
  const { build } = await import('esbuild');
  const binary = join(ROOT, 'dist', 'speed-referee.js');
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'lib', 'cli', 'main.ts')],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    write: false,
  });
  const code = outputFiles[0].text.replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n');
  // Renamed into place, so that commands started together never load half a file.
  const draft = `${binary}.${process.pid}`;
  mkdirSync(dirname(binary), { recursive: true });
  writeFileSync(draft, code, { mode: 0o755 });
  renameSync(draft, binary);
  return binary;
}
