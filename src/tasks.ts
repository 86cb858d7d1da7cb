import { setTimeout as sleep } from 'node:timers/promises';
import { loggable } from './discord/errors.js';
import type { Log } from './log.js';

/** Work in flight. Each task's failure is caught here, once, and shutting down waits for all of them. */
export class Tasks {
  private readonly running = new Set<Promise<unknown>>();

  constructor(private readonly log: Log) {}

  start(failure: string, task: Promise<unknown>): void {
    const watched: Promise<unknown> = task
      .catch((error: unknown) => this.log.error(loggable(error), failure))
      .finally(() => this.running.delete(watched));
    this.running.add(watched);
  }

  async presentOnesDone(): Promise<void> {
    await Promise.all(this.running);
  }

  /** Also waits for tasks that the running ones start. */
  async drained(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running);
  }
}

/** The result of `work`, or null if it takes longer than the limit. It is not stopped. */
export function atMost<T>(limitMs: number, work: Promise<T>): Promise<T | null> {
  const limit = new AbortController();
  return Promise.race([work, sleep(limitMs, null, limit).catch(() => null)]).finally(() => limit.abort());
}
