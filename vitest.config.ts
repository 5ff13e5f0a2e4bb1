import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const MINUTE = 60_000;
const SLOWEST = /long\/(campaign|campaign-runs|habitats|released)\.test/;

/** Vitest starts the largest files first. The slowest are small, and would end the run on one core. */
class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rankOf = ({ moduleId }: TestSpecification): number => (SLOWEST.test(moduleId) ? 0 : 1);
    // oxlint-disable-next-line unicorn/no-array-sort -- this is the sequencer's method, not an array's
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}

export default defineConfig({
  test: {
    sequence: { sequencer: SlowestFirst },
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
          hookTimeout: MINUTE,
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
