// Worker threads that start when they are first needed. Every task is answered, even if no thread can start.
import type { Piscina } from 'piscina';

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

export class Threads<Task, Result> {
  private pool: Promise<Piscina<Task, Result>> | undefined;
  private readonly rejecters = new Set<(error: unknown) => void>();

  constructor(private readonly options: Options) {}

  /** Has the default export of `file` do the task. */
  async run(file: URL, task: Task): Promise<Result> {
    this.pool ??= this.start();
    const asked = this.pool;
    const pool = await asked;
    if (this.pool !== asked) throw new Error('The threads have been closed');
    return new Promise((resolve, reject) => {
      this.rejecters.add(reject);
      // The file is given with each task, so that a failure to load it rejects the task. As an option of the pool, it would not.
      pool
        .run(task, { filename: file.href })
        .then(resolve, reject)
        .finally(() => this.rejecters.delete(reject));
    });
  }

  /** A later task starts new threads. */
  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await (await pool)?.destroy();
  }

  private async start(): Promise<Piscina<Task, Result>> {
    const { Piscina } = await import('piscina');
    const pool = new Piscina<Task, Result>({ ...this.options, minThreads: 0 });
    // A thread has died with no task in hand. If it was starting, Piscina would keep the waiting tasks for ever.
    return pool.on('error', (error) => {
      if (pool.queueSize === 0) return;
      for (const reject of this.rejecters) reject(error);
      this.rejecters.clear();
      this.close().catch(() => {});
    });
  }
}
