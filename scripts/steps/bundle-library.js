import { existsSync, readFileSync, rmSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { dirname, join } from 'node:path';
import { fail, ROOT } from './run.js';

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

/** A program that resolves as Node does needs each import to name its file in full. */
async function writeTypes(outDir) {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  const typesOnly = { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true };
  const places = { rootDir: join(ROOT, 'lib'), outDir, types: ['node'], incremental: false };
  const program = ts.createProgram(ENTRIES.map(sourceOf), { ...options, ...typesOnly, ...places });
  const { emitSkipped } = program.emit(undefined, (file, text, _mark, _onError, [source]) => {
    const inFull = (path) =>
      existsSync(join(dirname(source.fileName), `${path}.ts`)) ? `${path}.js` : `${path}/index.js`;
    ts.sys.writeFile(file, text.replace(/(?<=(?:from |import\()['"])\.[^'"]*/g, inFull));
  });
  if (emitSkipped) fail("The library's types could not be written: run `npm run typecheck`.");
}

/** Bundles the library's entries, with their types. */
export async function bundleLibrary() {
  const outdir = join(ROOT, 'dist', 'library');
  const { build } = await import('esbuild');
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
  await writeTypes(join(outdir, 'types'));
}
