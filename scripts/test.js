import { buildSite } from './steps/build-site.js';
import { install } from './steps/install.js';
import { runTool } from './steps/run.js';
import { ensureChromium, ensureFfmpeg } from './steps/test-programs.js';

const showOutput = { stdio: 'inherit' };

install();
ensureFfmpeg();
await ensureChromium();
runTool('vitest/vitest.mjs', ['run'], showOutput);
await buildSite();
runTool('@playwright/test/cli.js', ['test', '--project=unhurried', '--workers=2'], showOutput);
runTool('@playwright/test/cli.js', ['test', '--project=alone'], showOutput);
