import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** Bundles the command line into the package's binary, with a part for each command. Returns its path. */
export async function bundleCli() {
  const { build } = await import('esbuild');
  const outdir = join(ROOT, 'dist');
  const [binary, parts] = [join(outdir, 'speed-referee.js'), join(outdir, 'commands')];
  const { outputFiles } = await build({
    entryPoints: { 'speed-referee': join(ROOT, 'lib', 'cli', 'main.ts') },
    outdir,
    chunkNames: 'commands/[name]-[hash]',
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
    write: false,
  });
  mkdirSync(parts, { recursive: true });
  // Renamed into place, so that commands started together never load half a file.
  const draft = `${binary}.${process.pid}`;
  for (const { path, text } of outputFiles) {
    const code = path === binary ? text.replace(/^(#!.*\n)?/, '#!/usr/bin/env node\n') : text;
    writeFileSync(draft, code, { mode: 0o755 });
    renameSync(draft, path);
  }
  for (const part of readdirSync(parts).map((name) => join(parts, name)))
    if (!outputFiles.some(({ path }) => path === part)) rmSync(part, { force: true });
  return binary;
}
