import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { availableResources, workersFor } from '../../src/computer/workers.js';
import { scratchFolder } from '../support/database.js';

test.each([
  [0.25, 256, 1],
  [64, 256, 1],
  [64, 320, 2],
  [2, 8192, 1],
  [4, 1024, 3],
  [64, 8192, 4],
])('%d cores and %i MB have room for %i', (cores, megabytes, workers) => {
  expect(workersFor({ cores, memoryBytes: megabytes * 2 ** 20 })).toBe(workers);
});

test.each([
  [{ 'cpu.max': '50000 100000\n' }, 0.5],
  [{ 'cpu.max': 'max 100000\n' }, availableParallelism()],
  [{ 'cpu/cpu.cfs_quota_us': '25000\n', 'cpu/cpu.cfs_period_us': '100000\n' }, 0.25],
  [{ 'cpu/cpu.cfs_quota_us': '-1\n', 'cpu/cpu.cfs_period_us': '100000\n' }, availableParallelism()],
  [{}, availableParallelism()],
])("a container's quota of %j is read", (files, cores) => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  expect(availableResources(folder).cores).toBe(cores);
});
