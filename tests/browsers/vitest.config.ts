import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/browsers/*.test.ts'],
    reporters: 'verbose',
    bail: 1,
    // Only a hung browser gets this far: every wait has a shorter limit, and says what it awaited.
    testTimeout: 300_000,
    hookTimeout: 60_000,
  },
});
