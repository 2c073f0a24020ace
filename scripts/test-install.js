import { install } from './steps/install.js';
import { runTool } from './steps/run.js';
import { ensureChromium, ensureFfmpeg } from './steps/test-programs.js';

install();
ensureFfmpeg();
await ensureChromium();
runTool('@playwright/test/cli.js', ['test', '--project=install'], { stdio: 'inherit' });
