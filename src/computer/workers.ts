// How many search workers a machine, or a container on it, has room for.
import { readFileSync } from 'node:fs';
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
  const fitting = Math.min(Math.floor(cores) - 1, Math.floor((memoryBytes - BASE_BYTES) / WORKER_BYTES));
  return Math.max(1, Math.min(fitting, MOST_BY_DEFAULT));
}

export function availableResources(cgroups: string = '/sys/fs/cgroup'): Resources {
  const read = (file: string): string => {
    try {
      return readFileSync(`${cgroups}/${file}`, 'utf8').trim();
    } catch {
      return '';
    }
  };
  // Node.js 20 counts the host's cores whatever a container's quota is. The files are those of cgroups 2, then 1.
  const [quota, period] = (read('cpu.max') || `${read('cpu/cpu.cfs_quota_us')} ${read('cpu/cpu.cfs_period_us')}`)
    .split(' ')
    .map(Number);
  return {
    cores: Math.min(availableParallelism(), quota > 0 ? quota / period : Number.POSITIVE_INFINITY),
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY),
  };
}
