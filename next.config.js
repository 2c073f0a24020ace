/** @type {import('next').NextConfig} */
const config = {
  output: 'export',
  // Folders with an index.html work on every file host.
  trailingSlash: true,
  images: { unoptimized: true },
  // `npm run typecheck` does this, so that a player's first start is quick.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

export default config;
