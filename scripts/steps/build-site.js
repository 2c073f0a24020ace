import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './run.js';

const SOURCES = ['app', 'lib', 'public', 'next.config.js', 'package-lock.json'];
const STAMP = join(ROOT, 'out', '.sources');

/** Puts the weights and TF.js's WebAssembly where the site serves them from. */
export function copyAssets() {
  const copy = (from, name, wanted) => {
    const to = join(ROOT, 'public', name);
    rmSync(to, { recursive: true, force: true });
    if (!existsSync(from)) return;
    for (const entry of readdirSync(from).filter(wanted)) {
      cpSync(join(from, entry), join(to, entry), { recursive: true });
    }
  };
  const wasm = join(ROOT, 'node_modules', '@tensorflow', 'tfjs-backend-wasm', 'dist');
  copy(join(ROOT, 'models'), 'models', (entry) => entry !== 'training' && !entry.endsWith('.md'));
  copy(wasm, 'wasm', (entry) => entry.endsWith('.wasm'));
}

function hashSources() {
  const hash = createHash('sha256');
  const add = (path) => {
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) return hash.update(path).update(readFileSync(full));
    for (const entry of readdirSync(full).sort()) add(join(path, entry));
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}

/** Builds the static site into out/, unless it was built from these very sources. */
export function buildSite() {
  copyAssets();
  const sources = hashSources();
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === sources) return;
  runTool('next/dist/bin/next', ['build']);
  writeFileSync(STAMP, sources);
}
