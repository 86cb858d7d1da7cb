import { expect, test } from 'vitest';
import { workersFor } from '../../src/computer/pool/workers.js';

test.each([
  [1, 256, 1],
  [64, 256, 1],
  [64, 320, 2],
  [2, 8192, 1],
  [4, 1024, 3],
  [64, 8192, 4],
])('%d cores and %i MB have room for %i', (cores, megabytes, workers) => {
  expect(workersFor({ cores, memoryBytes: megabytes * 2 ** 20 })).toBe(workers);
});
