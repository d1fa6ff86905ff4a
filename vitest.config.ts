import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';
import { NoSkips } from './scripts/no-skips.ts';

const webTests = 'apps/web/test/**/*.test.ts';
const patience = { testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    reporters: process.env.CI === 'true' ? ['default', new NoSkips()] : ['default'],
    // Tests mostly wait, so each core gets a file; but more than four labs could use up one server's connections.
    maxWorkers: Math.min(availableParallelism(), 4),
    globalSetup: 'scripts/test-setup.ts',
    projects: [
      {
        extends: false,
        test: {
          ...patience,
          name: 'server',
          include: ['{apps,packages}/*/test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, webTests],
        },
      },
      {
        extends: false,
        test: { ...patience, name: 'web', include: [webTests], globalSetup: 'scripts/test-setup-web.ts' },
      },
    ],
  },
});
