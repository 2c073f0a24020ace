import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './run.js';

const ENTRIES = ['index', 'core', 'games'];
const sourceOf = (entry) => join(ROOT, 'lib', 'library', `${entry}.ts`);

/**
 * TF.js keeps its engine, backend and flags in globals, and its WASM backend takes over the process's
 * uncaught errors. The library's copy does neither, so the caller's program stays as it was.
 */
const privateTensorflow = {
  name: 'private-tensorflow',
  setup(build) {
    build.onLoad({ filter: /tfjs-core.dist.global_util\.js$/ }, () => ({
      contents: `const space = { atob: (text) => atob(text) }, values = new Map();
        export const getGlobalNamespace = () => space;
        export const getGlobal = (key, make) => values.get(key) ?? values.set(key, make()).get(key);`,
    }));
    build.onLoad({ filter: /wasm-out.tfjs-backend-wasm\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('process["on"](', 'void('),
    }));
  },
};

/** Bundles the library's entries, with their types, into a folder. */
export async function bundleLibrary(outdir = join(ROOT, 'dist', 'library')) {
  const { build } = await import('esbuild');
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const installed = Object.keys(dependencies).filter((name) => !name.startsWith('@tensorflow/'));
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: ENTRIES.map(sourceOf),
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
    external: [...installed, ...builtinModules, 'node:*', 'node-fetch'],
    // TF.js asks for these only in Node, so `core` imports nothing of Node's.
    banner: { js: 'const require = (name) => globalThis.process?.getBuiltinModule(name);' },
    define: { __dirname: '"."' },
    plugins: [privateTensorflow],
  });
  const output = { noBanner: true, exportReferencedTypes: false };
  generateDtsBundle(
    ENTRIES.map((entry) => ({ filePath: sourceOf(entry), output })),
    { preferredConfigPath: join(ROOT, 'tsconfig.json') },
  ).forEach((types, i) => writeFileSync(join(outdir, `${ENTRIES[i]}.d.ts`), types));
}
