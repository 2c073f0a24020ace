import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from './files.js';
import { ROOT } from './run.js';
import { HEADERS } from './site-policy.js';

const ICON_SIZES = [180, 192, 512];
const FELT = '#14573f';
/** Hosts hide some of these or answer them with 404, and one failure would stop the install. */
const NOT_KEPT = /^(\.|_headers$|404[./]|_not-found\/)/;

/** The icons of the installed app. The margin lets a phone cut them to its own shape. */
export async function addIcons(site) {
  const { default: sharp } = await import('sharp');
  for (const size of ICON_SIZES) {
    const margin = Math.round(size * 0.08);
    await sharp(join(ROOT, 'app', 'icon.svg'), { density: 1200 })
      .resize(size - 2 * margin)
      .extend({ top: margin, right: margin, bottom: margin, left: margin, background: FELT })
      .flatten({ background: FELT })
      .toFile(join(site, `icon-${size}.png`));
  }
}

/** Bundles the service worker with a list of the site's files, so it must be the last step. */
export async function addServiceWorker(site) {
  const { build } = await import('esbuild');
  const hashOf = (path) => createHash('sha256').update(readFileSync(join(site, path)));
  const files = filesIn(site)
    .filter((path) => !NOT_KEPT.test(path))
    .map((path) => ({ url: path, revision: hashOf(path).digest('hex').slice(0, 12) }));
  await build({
    entryPoints: [join(ROOT, 'lib', 'browser', 'page', 'offline.worker.ts')],
    outfile: join(site, 'sw.js'),
    bundle: true,
    minify: true,
    define: {
      SITE_FILES: JSON.stringify(files),
      SITE_HEADERS: JSON.stringify(HEADERS),
      'process.env.NODE_ENV': '"production"',
    },
  });
}
