import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/steps/test-programs.js';

const port = process.env.PORT || '4310';
const REAL_TIME =
  /(faults|hexal-round|learn-camera|own-deck|phone|recording|referee-camera|referee-bad-input)\.spec/;

export default defineConfig({
  testDir: 'tests/e2e',
  // A film plays in real time, so a test beside it would starve it of frames. `npm test` runs the
  // others two at a time.
  workers: 1,
  projects: [
    { name: 'real-time', testMatch: REAL_TIME },
    { name: 'patient', testIgnore: REAL_TIME },
  ],
  // A busy machine drops other frames on each run. A test that needs a retry is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1280, height: 800 },
    // Otherwise every test would first download the whole site. hosting.spec.ts allows them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findChromium() },
  },
  webServer: { command: 'npm start', env: { PORT: port }, port: Number(port), timeout: 300_000 },
});
