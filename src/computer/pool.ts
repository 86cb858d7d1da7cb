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

/** In order of precedence. A `spare` task is cut short whenever a `live` one waits, and is run again afterwards. */
type Queue = 'live' | 'spare' | 'background';

interface Job<Task> extends Envelope<Task> {
  queue: Queue;
  isCut?: boolean;
  queuedAt: number;
  startedAt: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** However many turns are waiting, each should be answered within this time. */
const ANSWER_WITHIN_MS = 3000;
const LEAST_THINK_MS = 5;
const IDLE_MS = 60_000;
/** A member is waiting, and a worker may have to start first. */
const SPARE_MS = 600;
const SPARE_PATIENCE_MS = 5000;

export class NoTimeToSpare extends Error {}

class Stopping extends Error {
  override message = 'The computer has been closed';
}

export class Pool<Task> {
  private threads: Promise<Piscina> | undefined;
  private readonly live: Job<Task>[] = [];
  private readonly spare: Job<Task>[] = [];
  private readonly background: Job<Task>[] = [];
  private readonly running = new Set<Job<Task>>();
  private closed = false;
  private isHurrying = false;

  constructor(private readonly options: PoolOptions) {}

  run<Result>(task: Task, queue: Queue): Promise<Result> {
    if (this.closed || (this.isHurrying && queue !== 'live')) return Promise.reject(new Stopping());
    return new Promise((resolve, reject) => {
      const allowedMs = new Int32Array(new SharedArrayBuffer(4));
      this[queue].push({ task, queue, allowedMs, queuedAt: performance.now(), startedAt: 0, resolve, reject });
      this.dispatch();
    });
  }

  hurry(): void {
    this.isHurrying = true;
    for (const job of [...this.spare.splice(0), ...this.background.splice(0), ...this.running]) {
      if (job.queue !== 'live') job.reject(new Stopping());
    }
    this.dispatch();
  }

  async close(): Promise<void> {
    this.closed = true;
    const waiting = [this.live, this.spare, this.background].flatMap((queue) => queue.splice(0));
    for (const job of [...waiting, ...this.running]) job.reject(new Stopping());
    const { threads } = this;
    this.threads = undefined;
    await (await threads)?.destroy();
  }

  private dispatch(): void {
    const now = performance.now();
    const { threads, thinkMs } = this.options;
    while (this.live.length > 0 && this.spare.length > 0 && now - this.spare[0].queuedAt > SPARE_PATIENCE_MS) {
      this.spare.shift()?.reject(new NoTimeToSpare());
    }
    while (this.running.size < threads) {
      const job = this.live.shift() ?? this.spare.shift() ?? this.background.shift();
      if (!job) break;
      const untilDue = job.queuedAt + Math.max(ANSWER_WITHIN_MS, thinkMs) - now;
      job.allowedMs[0] =
        job.queue === 'spare' ? SPARE_MS : Math.max(Math.min(LEAST_THINK_MS, thinkMs), Math.min(thinkMs, untilDue));
      job.isCut = false;
      job.startedAt = now;
      this.running.add(job);
      void this.start(job);
    }
    const share = this.fairShare(now);
    for (const job of this.running) {
      job.isCut ||= job.queue === 'spare' && this.live.length > 0;
      Atomics.store(job.allowedMs, 0, job.isCut ? 0 : Math.min(job.allowedMs[0], now - job.startedAt + share));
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
      this.threads ??= startThreads(this.options.threads);
      const envelope: Envelope<Task> = { task: job.task, allowedMs: job.allowedMs };
      const threads = await this.threads;
      if (this.closed) return;
      // Named with the task, a file that fails to load rejects it. Named with the pool, it would leave the task waiting.
      const result = await threads.run(envelope, { filename: this.options.worker.href });
      if (job.isCut && !this.isHurrying && !this.closed) this.spare.unshift(job);
      else job.resolve(result);
    } catch (error) {
      job.reject(error);
    } finally {
      this.running.delete(job);
      this.dispatch();
    }
  }
}

async function startThreads(threads: number): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  const piscina = new Piscina({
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
