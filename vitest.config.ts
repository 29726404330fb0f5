import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core free, which on a small machine is half of it.
    maxWorkers: Math.min(availableParallelism(), 6),
    projects: [
      {
        test: {
          name: 'api',
          include: ['api/src/**/*.test.ts', 'scripts/**/*.test.ts'],
          globalSetup: 'api/src/testing/global-setup.ts',
          // Each file has its own database. Loading the application anew for each would double the time.
          isolate: false,
          testTimeout: 180_000,
          hookTimeout: 60_000,
        },
      },
      { test: { name: 'widget', include: ['widget/src/**/*.test.ts'] } },
    ],
  },
});
