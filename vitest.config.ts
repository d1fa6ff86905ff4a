import { configDefaults, defineConfig } from 'vitest/config';
import { NoSkips } from './scripts/no-skips.ts';

const webTests = 'apps/web/test/**/*.test.ts';
const common = {
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 30_000 } },
  // Tests mostly wait, so even two cores take three files; many more could use up one server's connections.
  maxWorkers: 3,
};

export default defineConfig({
  test: {
    reporters: process.env.CI === 'true' ? ['default', new NoSkips()] : ['default'],
    globalSetup: 'scripts/test-setup.ts',
    projects: [
      {
        extends: false,
        test: {
          ...common,
          name: 'server',
          include: ['{apps,packages}/*/test/**/*.test.ts'],
          exclude: [...configDefaults.exclude, webTests],
        },
      },
      {
        extends: false,
        test: { ...common, name: 'web', isolate: false, include: [webTests], globalSetup: 'scripts/test-setup-web.ts' },
      },
    ],
  },
});
