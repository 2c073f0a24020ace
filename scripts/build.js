import { buildSite } from './steps/build-site.js';
import { bundleCli } from './steps/bundle-cli.js';
import { bundleLibrary } from './steps/bundle-library.js';
import { install } from './steps/install.js';

install();
await buildSite();
await bundleCli();
await bundleLibrary();
