// The one timer. Whatever must happen by itself is found in stored rows by one of the sweep's jobs.
import { loggable } from '../discord/errors.js';
import type { GatewayWatch, Shards } from '../discord/gateway-watch.js';
import type { Transport } from '../discord/transport.js';
import { workLoop } from '../live/work-loop.js';
import { outageWatchers } from '../outages/watch.js';
import type { Needs, SweepJob } from '../services.js';
import { SECOND } from '../time.js';
import { FEATURES, type Parts } from './features.js';

const INTERVAL = SECOND;

interface SweepParts extends Needs<'tasks' | 'log'> {
  readonly gateway: GatewayWatch;
  readonly transport: Transport;
}

export function jobsOf(parts: Parts): SweepJob[] {
  const { api, uptime, live, tasks } = parts;
  const loops = FEATURES.flatMap(({ topics }) => topics?.(parts) ?? []).map((topic) => workLoop(parts, topic));
  return [
    ...outageWatchers(parts),
    async () => tasks.start('Messages were not marked for a second look', live.takeSecondLooks(uptime.otherSeenAt)),
    ...loops.map(
      (loop): SweepJob =>
        async (shards) =>
          api.downSince === null ? loop(shards) : undefined,
    ),
    ...FEATURES.flatMap(({ sweepers }) => sweepers?.(parts) ?? []),
  ];
}

/** Each job runs at its own pace, so a slow or failing one holds up no other. */
export class Sweep {
  private timer: NodeJS.Timeout | undefined;
  private checkingTime: Promise<boolean> | null = null;
  private readonly running = new Map<SweepJob, Promise<void>>();
  private readonly failing = new Set<SweepJob>();

  constructor(
    private readonly parts: SweepParts,
    private readonly jobs: readonly SweepJob[],
  ) {}

  start(): void {
    this.timer = setInterval(() => this.parts.tasks.start('The sweep failed', this.run()), INTERVAL).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** One pass of each job, or the one under way. */
  async run(): Promise<void> {
    const shards = this.parts.gateway.connectedShards();
    if (shards.ids.length === 0) return;
    for (const id of shards.ids) this.parts.gateway.noteHeartbeat(id);
    // Nothing is timed out or retired by a clock that has not been checked.
    this.checkingTime ??= this.parts.transport.knowsTime().finally(() => {
      this.checkingTime = null;
    });
    if (!(await this.checkingTime)) return;
    for (const job of this.jobs) {
      if (this.running.has(job)) continue;
      const pass = this.pass(job, shards).finally(() => this.running.delete(job));
      this.running.set(job, pass);
    }
    await Promise.all(this.running.values());
  }

  private async pass(job: SweepJob, shards: Shards): Promise<void> {
    try {
      await job(shards);
      this.failing.delete(job);
    } catch (error) {
      if (!this.failing.has(job)) this.parts.log.error(loggable(error), 'A part of the sweep is failing');
      this.failing.add(job);
    }
  }
}
