// Keeps downtime off the players' clocks: no deadline is judged on a shard until its heartbeat is up to date.
import type { Db } from '../../database/index.js';
import { SECOND } from '../../time.js';
import { beat, LONGEST_SILENCE } from './storage/schedule.js';

const BEAT_INTERVAL = 3 * SECOND;

export class Uptime {
  /** A shard is missing here from an interruption until its next heartbeat. */
  private readonly lastBeats = new Map<number, number>();
  private readonly beating = new Map<number, Promise<void>>();

  constructor(
    private readonly db: Db,
    private readonly shardCount: () => number,
    private readonly now: () => number,
  ) {}

  /** With no id, every shard was interrupted. */
  interrupt(shardId?: number): void {
    if (shardId === undefined) this.lastBeats.clear();
    else this.lastBeats.delete(shardId);
  }

  /** For an interaction: does nothing unless the shard has been away. */
  catchUp(shardId: number): Promise<void> | undefined {
    return this.beatIfOlder(shardId, LONGEST_SILENCE);
  }

  /** For the sweep, while the shard is connected. */
  keepAlive(shardId: number): Promise<void> | undefined {
    return this.beatIfOlder(shardId, BEAT_INTERVAL);
  }

  private beatIfOlder(shardId: number, age: number): Promise<void> | undefined {
    const [last, now] = [this.lastBeats.get(shardId), this.now()];
    if (last !== undefined && Math.abs(now - last) < age) return undefined;
    const beating =
      this.beating.get(shardId) ??
      beat(this.db, this.shardCount(), shardId, now, last === undefined)
        .then(() => void this.lastBeats.set(shardId, now))
        .finally(() => this.beating.delete(shardId));
    this.beating.set(shardId, beating);
    return beating;
  }
}
