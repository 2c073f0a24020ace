// npm run bench:features -- [--beside CHECKOUT] [--video FILE] [--pictures FOLDER] [ROW...].
// Needs a build. See docs/accuracy.md.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { nodeRows } from './features/in-node';
import { pageRows } from './features/in-page';
import { makeInputs } from './features/inputs';
import type { Cost, Row } from './features/row';

const { values, positionals } = parseArgs({
  options: {
    beside: { type: 'string' },
    video: { type: 'string', default: 'public/demo/demo.mp4' },
    pictures: { type: 'string', default: 'tests/fixtures/pictures' },
  },
  allowPositionals: true,
});
const REPEAT = { times: 5, whileUnderMs: 2500 };

/** Each version's quickest run, since a busy machine only ever adds. They take turns. */
async function quickest(row: Row): Promise<Cost[]> {
  const until = performance.now() + REPEAT.whileUnderMs;
  const runs = row.map((): Cost[] => []);
  do for (const [i, run] of row.entries()) runs[i].push(await run());
  while (runs[0].length < REPEAT.times && performance.now() < until);
  return runs.map((costs) => costs.sort((a, b) => a.wall - b.wall)[0]);
}

const folder = mkdtempSync(join(tmpdir(), 'speed-referee-features-'));
const table: Record<string, object> = {};
try {
  const inputs = await makeInputs(folder, values.video, values.pictures);
  await using page = await pageRows(inputs);
  const rows = Object.entries({ ...nodeRows(inputs, values.beside), ...page.rows });
  const wanted = new RegExp(positionals.join('|'), 'i');
  for (const [name, row] of rows.filter(([name]) => wanted.test(name))) {
    const [own, other] = await quickest(row);
    console.error(`${name}: ${Math.round(own.wall)} ms`);
    table[name] = {
      'wall, ms': Math.round(own.wall),
      'processor, ms': Math.round(own.processor),
      ...(own.megabytes && { 'peak MB': Math.round(own.megabytes) }),
      ...(other && {
        'wall ratio': +(own.wall / other.wall).toFixed(2),
        'processor ratio': +(own.processor / other.processor).toFixed(2),
      }),
    };
  }
} finally {
  console.log(`On ${cpus().length} × ${cpus()[0].model}`);
  console.table(table);
  rmSync(folder, { recursive: true });
}
