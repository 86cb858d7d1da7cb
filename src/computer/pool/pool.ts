// Decides which task runs next and for how long, so that no kind of work starves another.
import { messageOf } from '../../setup-error.js';
import { Threads } from '../../threads.js';

/** What a worker receives. `allowedMs` is shared memory: the pool lowers it when other tasks start to wait. */
export interface Envelope<Task> {
  task: Task;
  allowedMs: Int32Array;
}

export interface PoolOptions {
  worker: URL;
  threads: number;
  thinkMs: number;
}

/**
 * Each queue's share of the workers' time while several have work. A `hint` and a `turn` think less when others wait.
 * A `proof` is limited by nodes alone. A step of a `review` that runs out of time gives null, and is run again.
 */
const SHARES = { proof: 8, hint: 8, turn: 1, review: 2 };
type SharingQueue = keyof typeof SHARES;
const SHARING = Object.keys(SHARES) as SharingQueue[];
/** A `spare` task has no share. It runs only while no other waits, and is stopped and put back as soon as one does. */
export type Queue = SharingQueue | 'spare';
const QUEUES: readonly Queue[] = [...SHARING, 'spare'];

interface Job<Task> extends Envelope<Task> {
  readonly queue: Queue;
  readonly queuedAt: number;
  startedAt: number;
  /** How often it has been stopped and put back. */
  stops: number;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** However many turns are waiting, each should be answered within this time. */
const ANSWER_WITHIN_MS = 1000;
const LEAST_THINK_MS = 5;
/** The hints that are running or waiting share this, when anything waits. */
const BUSY_HINTS_MS = 400;
/** How long a turn or a review's step may go on once a hint or a proof waits. */
const GIVE_WAY_MS = { turn: 100, review: 250 };
/** The same for a review's step once a turn waits. Most steps are shorter, and so are not run twice. */
const REVIEW_BEFORE_TURN_MS = 600;
/** A task adds at most this to its queue's time, so that one long search does not hold the queue back afterwards. */
const MOST_CHARGED_MS = 300;
const IDLE_MS = 60_000;
const UNLIMITED_MS = 2 ** 31 - 1;

/** A worker could not start, or died. */
export class ComputerFault extends Error {}

class Stopping extends Error {
  override message = 'The computer has been closed';
}

export class Pool<Task> {
  /** Why the latest task failed, or null if it did not. */
  fault: string | null = null;
  /** A task is handed over only when a thread is free, so all waiting is done in this class's queues. */
  private readonly threads: Threads<Envelope<Task>, unknown>;
  private readonly waiting: Record<Queue, Job<Task>[]> = { proof: [], hint: [], turn: [], review: [], spare: [] };
  private readonly running = new Set<Job<Task>>();
  /** The time that each queue has had, divided by its share. The lowest goes next. */
  private readonly used: Record<SharingQueue, number> = { proof: 0, hint: 0, turn: 0, review: 0 };
  /** `used` of the queue that went last. A queue that was idle starts from here, so that it cannot save time up. */
  private baseline = 0;
  private closed = false;
  private isHurrying = false;

  constructor(private readonly options: PoolOptions) {
    this.threads = new Threads({
      // A host's loader, such as tsx, would load the engine twice, and leave one copy without the games' rule sets.
      execArgv: [],
      maxThreads: options.threads,
      idleTimeout: IDLE_MS,
      // The event loop, which acknowledges clicks, comes first when cores are short.
      niceIncrement: process.platform === 'linux' ? 5 : 0,
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 32 },
    });
  }

  run<Output>(task: Task, queue: Queue): Promise<Output> {
    if (this.closed || (this.isHurrying && !canHurry(queue))) return Promise.reject(new Stopping());
    return new Promise((resolve, reject) => {
      const allowedMs = new Int32Array(new SharedArrayBuffer(4));
      const queuedAt = performance.now();
      this.waiting[queue].push({ task, queue, allowedMs, queuedAt, startedAt: 0, stops: 0, resolve, reject });
      if (queue !== 'spare') this.used[queue] = Math.max(this.used[queue], this.baseline);
      this.dispatch();
    });
  }

  hurry(): void {
    this.isHurrying = true;
    this.giveUp(QUEUES.filter((queue) => !canHurry(queue)));
    this.dispatch();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.giveUp(QUEUES);
    await this.threads.close();
  }

  private giveUp(queues: readonly Queue[]): void {
    for (const job of [...queues.flatMap((queue) => this.waiting[queue].splice(0)), ...this.running]) {
      if (queues.includes(job.queue)) job.reject(new Stopping());
    }
  }

  private dispatch(): void {
    const now = performance.now();
    while (this.running.size < this.options.threads) {
      const queue = this.queuesThatWait()
        .sort((a, b) => this.used[a] - this.used[b])
        .at(0);
      const job = this.waiting[queue ?? 'spare'].shift();
      if (!job) break;
      if (queue) this.baseline = Math.max(this.baseline, this.used[queue]);
      job.startedAt = now;
      job.allowedMs[0] = this.wholeTime(job);
      this.running.add(job);
      void this.start(job);
    }
    for (const job of this.running) {
      Atomics.store(job.allowedMs, 0, Math.min(job.allowedMs[0], now - job.startedAt + this.timeToGo(job, now)));
    }
  }

  private queuesThatWait(): SharingQueue[] {
    return SHARING.filter((name) => this.waiting[name].length > 0);
  }

  /** What a task may take if nothing else waits. */
  private wholeTime({ queue, queuedAt, startedAt }: Job<Task>): number {
    if (!canHurry(queue)) return UNLIMITED_MS;
    const { thinkMs } = this.options;
    const untilDue = queuedAt + Math.max(ANSWER_WITHIN_MS, thinkMs) - startedAt;
    return Math.min(thinkMs, Math.max(LEAST_THINK_MS, untilDue));
  }

  /** How much longer a running task may take, given what waits. */
  private timeToGo({ queue, startedAt, stops }: Job<Task>, now: number): number {
    const { proof, hint, turn } = this.waiting;
    const isMemberWaiting = proof.length + hint.length > 0;
    const isAlone = this.queuesThatWait().length === 0;
    if (this.isHurrying) return LEAST_THINK_MS;
    switch (queue) {
      case 'proof':
        return UNLIMITED_MS;
      case 'spare':
        // The worker's clock starts later than this one, so only an allowance of 0 stops it at once.
        return isAlone ? UNLIMITED_MS : startedAt - now;
      case 'hint':
        return isAlone ? UNLIMITED_MS : Math.max(LEAST_THINK_MS, startedAt + BUSY_HINTS_MS / (1 + hint.length) - now);
      case 'turn':
        return Math.min(this.turnShare(now), isMemberWaiting ? GIVE_WAY_MS.turn : UNLIMITED_MS);
      case 'review':
        // The allowance doubles with each stop, so that a long step finishes however often it is stopped.
        if (isMemberWaiting) return GIVE_WAY_MS.review * 2 ** stops;
        return turn.length > 0 ? REVIEW_BEFORE_TURN_MS * 2 ** stops : UNLIMITED_MS;
    }
  }

  /** The longest that every turn from now on may take if no waiting turn is to be late. */
  private turnShare(now: number): number {
    const { turn, review } = this.waiting;
    const ofTheTime = review.length > 0 ? SHARES.turn / (SHARES.turn + SHARES.review) : 1;
    let share = UNLIMITED_MS;
    turn.forEach((job, place) => {
      // It needs a round of its own, after the round under way and those of the turns ahead of it.
      const rounds = 2 + Math.floor(place / this.options.threads);
      share = Math.min(share, ((job.queuedAt + ANSWER_WITHIN_MS - now) * ofTheTime) / rounds);
    });
    return Math.max(LEAST_THINK_MS, share);
  }

  private async start(job: Job<Task>): Promise<void> {
    try {
      const result = await this.threads.run(this.options.worker, { task: job.task, allowedMs: job.allowedMs });
      this.fault = null;
      if (result !== null) job.resolve(result);
      else if (!this.isHurrying && !this.closed) this.waiting[job.queue].unshift({ ...job, stops: job.stops + 1 });
    } catch (error) {
      // A RangeError is the worker's answer to a task that makes no sense.
      if (!(error instanceof RangeError)) this.fault = messageOf(error);
      job.reject(error instanceof RangeError ? error : new ComputerFault(messageOf(error), { cause: error }));
    }
    const { queue, startedAt } = job;
    if (queue !== 'spare') this.used[queue] += Math.min(performance.now() - startedAt, MOST_CHARGED_MS) / SHARES[queue];
    // A review asks for its next step as soon as it has this one's answer, and must be in the queue by then.
    setImmediate(() => {
      this.running.delete(job);
      this.dispatch();
    });
  }
}

/** Whether the queue's tasks give a fair answer however little time they have. */
function canHurry(queue: Queue): boolean {
  return queue === 'turn' || queue === 'hint';
}

export function isStopping(error: unknown): boolean {
  return error instanceof Stopping;
}
