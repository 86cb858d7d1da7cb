import { defineConfig } from 'vitest/config';

// The timeouts only catch a hang; they leave room for a small, busy machine.
export default defineConfig({
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 60_000 },
});
