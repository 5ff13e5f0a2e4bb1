import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.ts'],
          // Vitest would leave a core idle, which on a small machine is half of them.
          maxWorkers: '100%',
          // The rules keep no state in modules, and loading them anew for each file would double the time.
          isolate: false,
          testTimeout: MINUTE,
        },
      },
      {
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/support/prepare-browser.ts',
          maxWorkers: '100%',
          isolate: false,
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
        },
      },
      {
        test: {
          name: 'long',
          include: ['tests/long/**/*.test.ts', 'tests/unit/exile/properties.test.ts'],
          env: { FARFALL_PROPERTY_RUNS: process.env.FARFALL_PROPERTY_RUNS ?? '40' },
          globalSetup: 'tests/support/prepare-browser.ts',
          maxWorkers: '100%',
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
      {
        test: {
          name: 'screens',
          include: ['tests/screens/**/*.test.ts'],
          globalSetup: 'tests/support/prepare-browser.ts',
          maxWorkers: '100%',
          testTimeout: 10 * MINUTE,
          hookTimeout: 10 * MINUTE,
        },
      },
    ],
  },
});
