// How many search workers a machine, or a container on it, has room for.
import { availableParallelism, totalmem } from 'node:os';

const MOST_BY_DEFAULT = 4;
const MB = 2 ** 20;
/** What the process needs with its picture thread and no worker, and then for each worker. */
const BASE_BYTES = 200 * MB;
const WORKER_BYTES = 50 * MB;

export interface Resources {
  readonly cores: number;
  readonly memoryBytes: number;
}

/** One core is left to answering clicks and drawing pictures. */
export function workersFor({ cores, memoryBytes }: Resources): number {
  const fitting = Math.min(cores - 1, Math.floor((memoryBytes - BASE_BYTES) / WORKER_BYTES));
  return Math.max(1, Math.min(fitting, MOST_BY_DEFAULT));
}

export function availableResources(): Resources {
  return {
    cores: availableParallelism(),
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
  };
}
