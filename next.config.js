import { BASE_PATH, SITE_FOLDER } from './scripts/steps/site-settings.js';

/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  ...(SITE_FOLDER !== 'out' && { distDir: SITE_FOLDER }),
  basePath: BASE_PATH,
  env: { BASE_PATH },
  // Folders with an index.html work on every file host.
  trailingSlash: true,
  images: { unoptimized: true },
  // `npm run typecheck` does this, so that a player's first start is quick.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

export default config;
