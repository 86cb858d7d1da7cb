// The one timer. Whatever must happen by itself is found in stored rows by a feature's share of the sweep.
import { loggable } from '../discord/errors.js';
import type { Shards } from '../features/feature.js';
import type { Log } from '../log.js';
import type { Tasks } from '../tasks.js';
import { SECOND } from '../time.js';

const INTERVAL = SECOND;

type Share = (shards: Shards) => Promise<void>;

export interface SweepParts {
  readonly tasks: Tasks;
  readonly log: Log;
  readonly connectedShards: () => Shards;
}

export class Sweep {
  private timer: NodeJS.Timeout | undefined;
  private current: Promise<void> | null = null;
  private isFailing = false;

  constructor(
    private readonly parts: SweepParts,
    private readonly shares: readonly Share[],
  ) {}

  start(): void {
    this.timer = setInterval(() => this.run(), INTERVAL).unref();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** One pass, or the one under way. */
  run(): Promise<void> {
    if (!this.current) {
      this.current = this.pass().finally(() => {
        this.current = null;
      });
      this.parts.tasks.start('The sweep failed', this.current);
    }
    return this.current;
  }

  private async pass(): Promise<void> {
    const { log, connectedShards } = this.parts;
    const shards = connectedShards();
    if (shards.ids.length === 0) return;
    try {
      for (const share of this.shares) await share(shards);
      this.isFailing = false;
    } catch (error) {
      if (!this.isFailing) log.error(loggable(error), 'The database is not answering; clocks are held until it does');
      this.isFailing = true;
    }
  }
}
