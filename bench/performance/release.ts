// npm run bench:release -- CHECKOUT INPUT... See docs/accuracy.md.
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { bundled } from './reading/bundled';
import type { Release } from './reading/beside-release';

const [checkout, ...inputs] = process.argv.slice(2);
if (inputs.length === 0) {
  console.error(
    'Name a checkout of commit 27c5b29, then videos or folders that have a labels.tsv.',
  );
  process.exit(2);
}
const contents = ['card-reader', 'networks', 'still']
  .map((file) => `export * from './lib/vision/${file}';`)
  .join('\n');
const release = await bundled<Release>('release', {
  stdin: { contents, resolveDir: resolve(checkout) },
});
const { costsBeside } = await bundled<typeof import('./reading/beside-release')>('beside-release');
console.log(`Processor time of one reading, WASM on ${cpus()[0].model}`);
console.table(await costsBeside(release, resolve(checkout, 'models'), inputs));
