import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['tests/unit/**/*.test.ts'],
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Limits for a test that hangs, on the busiest of machines.
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
