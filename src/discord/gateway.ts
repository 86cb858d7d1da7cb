// Whether clicks can arrive. A connection can die without closing, and discord.js takes over a minute to notice.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayOpcodes, Status } from 'discord.js';
import { SECOND } from '../time.js';

/** The shards that this process is connected to, out of `count`. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

const PROBE_PATIENCE = 2 * SECOND;
const POLL_MS = 10;

export class Gateway {
  private readonly heardAt = new Map<number, number>();
  private readonly sequences = new Map<number, number>();
  private readonly probes = new Map<number, Promise<boolean>>();
  private readonly silent = new Set<number>();

  constructor(
    private readonly client: Client,
    private readonly now: () => number,
  ) {
    client.on(Events.Raw, this.onPacket);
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

  /** Whether every shard is connected, and none has left its last probe unanswered. */
  get isHearing(): boolean {
    const { length } = this.connectedShards().ids;
    return length > 0 && length === this.client.ws.shards.size && this.silent.size === 0;
  }

  /** Whether everything that Discord sent the shard up to `time` has arrived. On a quiet shard, this asks. */
  heardSince(shardId: number, time: number): Promise<boolean> | true {
    if ((this.heardAt.get(shardId) ?? 0) >= time) return true;
    const probe = this.probes.get(shardId) ?? this.probe(shardId).finally(() => this.probes.delete(shardId));
    this.probes.set(shardId, probe);
    return probe;
  }

  close(): void {
    this.client.off(Events.Raw, this.onPacket);
  }

  private readonly onPacket = ({ s: sequence }: { s: number }, shardId: number): void => {
    this.sequences.set(shardId, sequence);
    this.hear(shardId);
  };

  private hear(shardId: number): void {
    this.heardAt.set(shardId, this.now());
    this.silent.delete(shardId);
  }

  /** Sends a heartbeat out of turn. discord.js shows its acknowledgement only as a change of the shard's `ping`. */
  private async probe(shardId: number): Promise<boolean> {
    const shard = this.client.ws.shards.get(shardId);
    if (shard?.status !== Status.Ready) return false;
    const [pingBefore, sequence, sentAt] = [shard.ping, this.sequences.get(shardId), performance.now()];
    // `shard.send` drops this promise, whose rejection during a reconnection would then end the process.
    const { _ws: sockets } = this.client.ws as unknown as { _ws: { send(id: number, payload: object): Promise<void> } };
    sockets.send(shardId, { op: GatewayOpcodes.Heartbeat, d: sequence ?? null }).catch(() => {});
    // Counting polls instead of time keeps a busy event loop from being taken for a dead connection.
    for (let polls = 0; polls < PROBE_PATIENCE / POLL_MS && shard.status === Status.Ready; polls++) {
      await sleep(POLL_MS);
      if (shard.ping === pingBefore) continue;
      // The library has measured from its own last heartbeat.
      shard.ping = Math.round(performance.now() - sentAt) + 0.5;
      this.hear(shardId);
      return true;
    }
    if (this.sequences.get(shardId) !== sequence) return true;
    this.silent.add(shardId);
    return false;
  }
}
