import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/steps/test-programs.js';

const port = process.env.PORT || '4310';
/** These keep pace with no camera, so `npm test` runs them two at a time. Only one may build. */
const UNHURRIED = [
  ...['every-page', 'hexal-course', 'hexal-deck', 'home', 'hosting'],
  ...['learn-course', 'learn-practice', 'library', 'people', 'referee-video'],
  ...['backup', 'double-taps', 'every-control', 'random-actions', 'two-tabs'],
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'unhurried', testMatch: UNHURRIED },
    { name: 'alone', testIgnore: UNHURRIED },
  ],
  // A camera plays in real time, so two tests at once would starve each other of frames.
  workers: 1,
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
