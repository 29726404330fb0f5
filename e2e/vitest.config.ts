import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Maps are drawn in software, which takes every core there is.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    projects: [
      {
        extends: true,
        test: { name: 'widget', include: ['e2e/*.test.ts'], globalSetup: 'e2e/support/global-setup.ts' },
      },
      {
        extends: true,
        test: { name: 'portal', include: ['e2e/portal/*.test.ts'], globalSetup: 'e2e/portal/support/global-setup.ts' },
      },
    ],
  },
});
