// npm run bench:matches [-- library | recording]. docs/matches.md explains the figures.
import tests from '../../../playwright.config.js';

const benchmarks = {
  ...tests,
  projects: undefined,
  testDir: '.',
  outputDir: '../../../test-results',
  timeout: 900_000,
};
export default benchmarks;
