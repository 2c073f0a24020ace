import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/steps/test-programs.js';

const port = process.env.PORT || '4310';
/** These install the app elsewhere, and each builds it for that. */
const INSTALLS = ['package.spec.ts', 'sub-path.spec.ts'];

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'app', testIgnore: INSTALLS, fullyParallel: true },
    { name: 'install', testMatch: INSTALLS, workers: 1 },
  ],
  workers: 2,
  // Limits for a test that hangs, on the busiest of machines. Nothing waits them out.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 90_000,
    // Otherwise every test would first download the whole site. hosting.spec.ts allows them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findQuickChromium(), args: ['--disable-gpu'] },
  },
  webServer: { command: 'npm start', env: { PORT: port }, port: Number(port), timeout: 300_000 },
});
