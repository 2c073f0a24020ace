import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { install } from './steps/install.js';
import { ROOT } from './steps/run.js';
import { ensureChromium, ensureFfmpeg } from './steps/test-programs.js';

const start = (script, args, stdio) =>
  spawn(process.execPath, [join(ROOT, 'node_modules', script), ...args], { cwd: ROOT, stdio });

install();
ensureFfmpeg();
await ensureChromium();

// The unit tests use the time in which the browser tests build the site or wait. They report last.
const unit = start('vitest/vitest.mjs', ['run'], ['ignore', 'pipe', 'pipe']);
const browser = start('@playwright/test/cli.js', ['test', '--project=app'], 'inherit');
const [report, errors, ...endings] = await Promise.all([
  text(unit.stdout),
  text(unit.stderr),
  ...[unit, browser].map((run) => once(run, 'close')),
]);
console.error(errors);
console.log(report);
process.exitCode = endings.every(([status]) => status === 0) ? 0 : 1;
