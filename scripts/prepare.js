import { ROOT } from './steps/run.js';

// npm runs this before it packs the project or installs it from git, where the build must travel
// with it. It also runs it after a plain install in a checkout, where `npm start` builds later.
const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;
const inCheckout =
  ['ci', 'install'].includes(npm_command) && !npm_config_global && npm_config_local_prefix === ROOT;
if (!inCheckout) await import('./build.js');
