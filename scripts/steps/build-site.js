import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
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
export async function copyAssets() {
  // On Windows, `cpSync` in Node 22 and 24 can crash or copy nothing under a path with accents.
  const copy = async (from, name, wanted) => {
    const to = join(ROOT, 'public', name);
    await rm(to, { recursive: true, force: true });
    if (!existsSync(from)) return;
    for (const entry of readdirSync(from).filter(wanted)) {
      await cp(join(from, entry), join(to, entry), { recursive: true });
    }
  };
  const wasm = join(ROOT, 'node_modules', '@tensorflow', 'tfjs-backend-wasm', 'dist');
  await copy(
    join(ROOT, 'models'),
    'models',
    (entry) => entry !== 'training' && !entry.endsWith('.md'),
  );
  await copy(wasm, 'wasm', (entry) => entry.endsWith('.wasm') && !entry.includes('threaded'));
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
  await copyAssets();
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
