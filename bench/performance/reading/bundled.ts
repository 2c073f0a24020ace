import { build, type BuildOptions } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PACKAGE_ROOT } from '../../../lib/cli/package-root';

/** Imports code bundled as the command is, since tsx wraps every function that it runs in one that names it. */
export async function bundled<Module>(
  name: string,
  source: BuildOptions = {
    entryPoints: [join(PACKAGE_ROOT, 'bench/performance/reading', `${name}.ts`)],
  },
): Promise<Module> {
  const outfile = join(PACKAGE_ROOT, '.cache', 'bench', `${name}.js`);
  await build({
    ...source,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outfile,
  });
  return (await import(pathToFileURL(outfile).href)) as Module;
}
