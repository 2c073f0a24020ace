import { copyAssets } from './steps/build-site.js';
import { install } from './steps/install.js';
import { runTool } from './steps/run.js';

install();
await copyAssets();
runTool('next/dist/bin/next', ['dev', ...process.argv.slice(2)]);
