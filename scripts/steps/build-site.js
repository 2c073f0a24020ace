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
import { addLicences } from './site-licences.js';
import { addIcons, addServiceWorker } from './site-offline.js';
import { addPolicy, HEADERS } from './site-policy.js';
import { BASE_PATH, SITE_FOLDER } from './site-settings.js';

const SOURCES = [
  'app',
  'lib',
  'public',
  'scripts',
  'next.config.js',
  'package-lock.json',
  'LICENSE',
  'NOTICE',
];
const SITE = join(ROOT, SITE_FOLDER);
/** What the site was built from, and how `serve` must serve it. */
const STAMP = join(SITE, '.site.json');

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
  copy(wasm, 'wasm', (entry) => entry.endsWith('.wasm') && !entry.includes('threaded'));
}

function hashSources() {
  const hash = createHash('sha256').update(BASE_PATH);
  const add = (path) => {
    const full = join(ROOT, path);
    if (!statSync(full).isDirectory()) return hash.update(path).update(readFileSync(full));
    for (const entry of readdirSync(full).sort()) add(join(path, entry));
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}

/** Builds the static site into out/, unless it was built from these very sources. */
export async function buildSite() {
  copyAssets();
  const sources = hashSources();
  if (existsSync(STAMP) && JSON.parse(readFileSync(STAMP, 'utf8')).sources === sources) return;
  runTool('next/dist/bin/next', ['build']);
  addPolicy(SITE);
  addLicences(SITE);
  await addIcons(SITE);
  await addServiceWorker(SITE);
  // Without this, GitHub Pages hides the folder _next.
  writeFileSync(join(SITE, '.nojekyll'), '');
  writeFileSync(STAMP, JSON.stringify({ sources, basePath: BASE_PATH, headers: HEADERS }));
}
