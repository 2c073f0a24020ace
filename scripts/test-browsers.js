import { buildSite } from './steps/build-site.js';
import { install } from './steps/install.js';
import { runTool } from './steps/run.js';
import { ensureChromium, ensureOtherBrowsers } from './steps/test-programs.js';

install();
ensureOtherBrowsers();
await ensureChromium();
await buildSite();
const config = ['--config', 'tests/browsers/vitest.config.ts'];
runTool('vitest/vitest.mjs', ['run', ...config, ...process.argv.slice(2)], { stdio: 'inherit' });
