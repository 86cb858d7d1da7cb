import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const BUILT_COMPUTER = fileURLToPath(new URL('dist/computer/index.js', import.meta.url));

const shared = {
  // The timeouts only catch a hang; they leave room for a small, busy machine.
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
  // Loading discord.js and the bot afresh for each file would take a sixth of the run.
  isolate: false,
  restoreMocks: true,
  // Each test's bot starts search workers of its own, and from source each would have to start tsx first.
  alias: [{ find: /^.*\/computer\/index\.js$/, replacement: BUILT_COMPUTER }],
};
const postgres = {
  ...shared,
  name: 'postgres',
  include: ['test/{bot,database,features,released}/**/*.test.ts'],
  env: { TEST_ENGINE: 'postgres' },
};

export default defineConfig({
  test: {
    // The default keeps a core spare, which on a machine with two doubles the time.
    maxWorkers: availableParallelism(),
    projects: [
      { test: { ...shared, name: 'sqlite', include: ['test/**/*.test.ts'] } },
      ...(process.env.TEST_POSTGRES_URL ? [{ test: postgres }] : []),
    ],
  },
});
