// npm run bench -- [--video FILE] [BACKEND...]. See docs/accuracy.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { costsInChromium } from './reading/in-chromium';
import { costsInNode } from './reading/in-node';

const { values, positionals } = parseArgs({
  options: { video: { type: 'string', default: 'public/demo/demo.mp4' } },
  allowPositionals: true,
});

const RUNS = [
  ['Node', 'wasm', costsInNode],
  ['Chromium', 'wasm', costsInChromium],
  ['Chromium', 'webgl', costsInChromium],
  ['Chromium', 'cpu', costsInChromium],
  ['Node', 'cpu', costsInNode],
] as const;

console.log(`${values.video} on ${cpus().length} × ${cpus()[0].model}`);
const rows: Record<string, object> = {};
for (const [host, backend, measure] of RUNS) {
  if (positionals.length > 0 && !positionals.includes(backend)) continue;
  console.error(`${host}, ${backend}…`);
  const costs = await measure(values.video, backend).catch((error) => console.error(error.message));
  if (!costs) {
    process.exitCode = 1;
    continue;
  }
  rows[`${host}, ${backend}`] = {
    frames: costs.frames,
    'pile reading, ms': +costs.reading.toFixed(1),
    'alone, ms': +costs.readingAlone.toFixed(1),
    'frame, ms': +costs.frame.toFixed(1),
    'inference, ms': +costs.inference.toFixed(1),
    'baseline, ms': +costs.baseline.toFixed(1),
    'of the baseline': `${((100 * costs.inference) / costs.baseline).toFixed(1)}%`,
  };
}
console.table(rows);
