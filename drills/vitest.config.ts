import { defineConfig } from 'vitest/config';

// Drills run the built command as an operator does, beside real servers, and break things on purpose.
export default defineConfig({
  test: {
    include: ['drills/*.test.ts'],
    globalSetup: 'api/src/testing/global-setup.ts',
    fileParallelism: false,
    testTimeout: 1_200_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 120_000, interval: 250 } },
  },
});
