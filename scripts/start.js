import { buildSite } from './steps/build-site.js';
import { install } from './steps/install.js';

install();
await buildSite();
process.argv.splice(2, 0, 'serve');
await import('./cli.js');
