import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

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
  name: 'postgres',
  include: ['test/{bot,database,features,live,released,store}/**/*.test.ts'],
  env: { TEST_ENGINE: 'postgres' },
};

export default defineConfig({
  test: {
    // The default keeps a core spare, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    globalSetup: 'test/support/build.ts',
    projects: [
      { test: { ...shared, name: 'sqlite', include: ['test/**/*.test.ts'], exclude: [NEW_KIND] } },
      { test: { ...shared, name: 'new kind', include: [NEW_KIND], isolate: true } },
      ...(process.env.TEST_POSTGRES_URL ? [{ test: postgres }] : []),
    ],
  },
});
