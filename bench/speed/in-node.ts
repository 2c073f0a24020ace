import { build } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../lib/cli/package-root';
import type { Backend } from '../../lib/vision/runtime/backend';
import type { Costs } from './costs';

/** Bundled as the command is, since tsx wraps every function that it runs in one that names it. */
export async function costsInNode(video: string, backend: Backend): Promise<Costs> {
  const outfile = join(PACKAGE_ROOT, '.cache', 'bench', 'in-process.js');
  await build({
    entryPoints: [join(PACKAGE_ROOT, 'bench', 'speed', 'in-process.ts')],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outfile,
  });
  const { measure } = (await import(pathToFileURL(outfile).href)) as typeof import('./in-process');
  return measure(video, backend);
}
