import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

/**
 * Tests import from `src`, and get the build of it. Node then runs that as it does for users, several times faster than
 * through Vitest's loader, and a worker thread starts without compiling anything.
 */
const built = {
  alias: [{ find: /^(\.\.\/)+src\//, replacement: fileURLToPath(new URL('dist/', import.meta.url)) }],
  server: { deps: { external: [/\/dist\//] } },
};

const shared = {
  // The timeouts only catch a hang; they leave room for a small, busy machine.
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
  // Loading discord.js and the bot afresh for each file would take a sixth of the run.
  isolate: false,
  restoreMocks: true,
};
/** It adds to the list of kinds, which no other test may see. */
const NEW_KIND = 'test/kinds/new-kind.test.ts';
const postgres = {
  ...shared,
  ...built,
  name: 'postgres',
  include: ['test/{bot,database,features,live,released,store}/**/*.test.ts'],
  env: { TEST_ENGINE: 'postgres' },
};

export default defineConfig({
  test: {
    // One more than the cores, since some tests mostly wait for a timeout or for another process.
    maxWorkers: availableParallelism() + 1,
    globalSetup: 'test/support/build.ts',
    projects: [
      { test: { ...shared, ...built, name: 'sqlite', include: ['test/**/*.test.ts'], exclude: [NEW_KIND] } },
      { test: { ...shared, name: 'new kind', include: [NEW_KIND], isolate: true } },
      ...(process.env.TEST_POSTGRES_URL ? [{ test: postgres }] : []),
    ],
  },
});
