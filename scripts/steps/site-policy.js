import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files.js';

const policy = (inlineScripts) =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineScripts}`,
    "style-src 'self' 'unsafe-inline'",
    ...['img', 'media', 'connect'].map((kind) => `${kind}-src 'self' blob: data:`),
    "worker-src 'self' blob:",
    ...['object-src', 'frame-src', 'base-uri'].map((directive) => `${directive} 'none'`),
    "form-action 'self'",
  ].join('; ');

/** Workers obey only a header. A page obeys its own policy too, which names each inline script. */
export const HEADERS = {
  'Content-Security-Policy': policy("'unsafe-inline'"),
  'X-Content-Type-Options': 'nosniff',
};

function withPolicy(html, page) {
  const hashes = [...html.matchAll(/<script(?![^>]*\ssrc=)[^>]*>(.*?)<\/script>/gs)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  const content = policy([...new Set(hashes)].join(' '));
  const charset = /<meta charset="utf-8"\/>/i;
  if (!charset.test(html)) throw new Error(`${page} has no place for its security policy.`);
  return html.replace(
    charset,
    `$&<meta http-equiv="Content-Security-Policy" content="${content}"/>`,
  );
}

/** Confines every page to its own origin, on any host, and asks hosts that read `_headers` to. */
export function addPolicy(site) {
  for (const page of filesIn(site).filter((path) => path.endsWith('.html'))) {
    const file = join(site, page);
    writeFileSync(file, withPolicy(readFileSync(file, 'utf8'), page));
  }
  const lines = Object.entries(HEADERS).map(([name, value]) => `  ${name}: ${value}\n`);
  writeFileSync(join(site, '_headers'), `/*\n${lines.join('')}`);
}
