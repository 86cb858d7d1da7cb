// Whether clicks can arrive. A connection can die without closing, and discord.js takes over a minute to notice.
import { type Client, Events, Status } from 'discord.js';
import { MINUTE } from '../time.js';

/** The shards that this process is connected to, out of `count`. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** Discord acknowledges discord.js's regular heartbeat about every 41 seconds. */
const LONGEST_QUIET = MINUTE;

export class GatewayWatch {
  /** By shard: when it last got anything, and its latest heartbeat when last checked. Times are on the monotonic clock. */
  private readonly heardAt = new Map<number, number>();
  private readonly lastLook = new Map<number, { readonly at: number; readonly heartbeat: number | undefined }>();

  constructor(private readonly client: Client) {
    client.on(Events.Raw, this.onEvent);
  }

  get shardCount(): number {
    return this.client.options.shardCount ?? 1;
  }

  serves(shardId: number): boolean {
    return this.client.ws.shards.has(shardId);
  }

  connectedShards(): Shards {
    const ids = this.client.ws.shards.filter((shard) => shard.status === Status.Ready).map((shard) => shard.id);
    return { count: this.shardCount, ids };
  }

  /** Whether every shard is connected, and none has gone silent. */
  get isHearing(): boolean {
    const { ids } = this.connectedShards();
    const isAlive = (id: number): boolean => this.silenceOf(id) < LONGEST_QUIET;
    return ids.length > 0 && ids.length === this.client.ws.shards.size && ids.every(isAlive);
  }

  /** How long ago the shard last got an event or the acknowledgement of a heartbeat. Infinite if it has had neither. */
  silenceOf(shardId: number): number {
    this.noteHeartbeat(shardId);
    return performance.now() - (this.heardAt.get(shardId) ?? Number.NEGATIVE_INFINITY);
  }

  /** Call this every second. discord.js has no event for a heartbeat's acknowledgement, so a new one is dated to the previous call. */
  noteHeartbeat(shardId: number): void {
    const heartbeat = this.client.ws.shards.get(shardId)?.lastPingTimestamp;
    const before = this.lastLook.get(shardId);
    if (before && before.heartbeat !== heartbeat) {
      this.heardAt.set(shardId, Math.max(this.heardAt.get(shardId) ?? 0, before.at));
    }
    this.lastLook.set(shardId, { at: performance.now(), heartbeat });
  }

  close(): void {
    this.client.off(Events.Raw, this.onEvent);
  }

  private readonly onEvent = (_: unknown, shardId: number): void => {
    this.heardAt.set(shardId, performance.now());
  };
}
