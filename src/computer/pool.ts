// Decides which task runs next and for how long. Piscina only keeps the threads, so its own queue stays empty.
import type { Piscina } from 'piscina';

/** What a worker receives. `allowedMs` is shared memory: the pool lowers it when other turns start to wait. */
export interface Envelope<Task> {
  task: Task;
  allowedMs: Int32Array;
}

export interface PoolOptions {
  worker: URL;
  threads: number;
  thinkMs: number;
}

interface Job<Task> extends Envelope<Task> {
  queue: 'live' | 'background';
  queuedAt: number;
  startedAt: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** However many turns are waiting, each should be answered within this time. */
const ANSWER_WITHIN_MS = 3000;
const LEAST_THINK_MS = 5;
const IDLE_MS = 60_000;

class Stopping extends Error {
  override message = 'The computer has been closed';
}

export class Pool<Task> {
  private threads: Promise<Piscina> | undefined;
  private readonly live: Job<Task>[] = [];
  private readonly background: Job<Task>[] = [];
  private readonly running = new Set<Job<Task>>();
  private closed = false;
  private isHurrying = false;

  constructor(private readonly options: PoolOptions) {}

  /** A background task starts only while no live one is waiting. */
  run<Result>(task: Task, queue: 'live' | 'background'): Promise<Result> {
    if (this.closed || (this.isHurrying && queue === 'background')) return Promise.reject(new Stopping());
    return new Promise((resolve, reject) => {
      const allowedMs = new Int32Array(new SharedArrayBuffer(4));
      this[queue].push({ task, queue, allowedMs, queuedAt: performance.now(), startedAt: 0, resolve, reject });
      this.dispatch();
    });
  }

  hurry(): void {
    this.isHurrying = true;
    for (const job of [...this.background.splice(0), ...this.running]) {
      if (job.queue === 'background') job.reject(new Stopping());
    }
    this.dispatch();
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const job of [...this.live.splice(0), ...this.background.splice(0), ...this.running]) {
      job.reject(new Stopping());
    }
    const { threads } = this;
    this.threads = undefined;
    await (await threads)?.destroy();
  }

  private dispatch(): void {
    const now = performance.now();
    const { threads, thinkMs } = this.options;
    while (this.running.size < threads) {
      const job = this.live.shift() ?? this.background.shift();
      if (!job) break;
      const untilDue = job.queuedAt + Math.max(ANSWER_WITHIN_MS, thinkMs) - now;
      job.allowedMs[0] = Math.max(Math.min(LEAST_THINK_MS, thinkMs), Math.min(thinkMs, untilDue));
      job.startedAt = now;
      this.running.add(job);
      void this.start(job);
    }
    const share = this.fairShare(now);
    for (const { allowedMs, startedAt } of this.running) {
      Atomics.store(allowedMs, 0, Math.min(allowedMs[0], now - startedAt + share));
    }
  }

  /** The longest that every turn from now on may take if no waiting turn is to be late. */
  private fairShare(now: number): number {
    let share = this.isHurrying ? 0 : Infinity;
    this.live.forEach((job, place) => {
      // It needs a round of its own, after the round under way and those of the turns ahead of it.
      const rounds = 2 + Math.floor(place / this.options.threads);
      share = Math.min(share, (job.queuedAt + ANSWER_WITHIN_MS - now) / rounds);
    });
    return Math.max(LEAST_THINK_MS, share);
  }

  private async start(job: Job<Task>): Promise<void> {
    try {
      this.threads ??= startThreads(this.options);
      const envelope: Envelope<Task> = { task: job.task, allowedMs: job.allowedMs };
      const threads = await this.threads;
      if (!this.closed) job.resolve(await threads.run(envelope));
    } catch (error) {
      job.reject(error);
    } finally {
      this.running.delete(job);
      this.dispatch();
    }
  }
}

async function startThreads({ worker, threads }: PoolOptions): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    // The event loop, which acknowledges clicks, comes first when cores are short.
    niceIncrement: process.platform === 'linux' ? 5 : 0,
    resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 32 },
  });
  // Emitted for a worker that dies while idle. No task is lost, and the next one starts a new worker.
  piscina.on('error', () => {});
  return piscina;
}

export function isStopping(error: unknown): boolean {
  return error instanceof Stopping;
}
