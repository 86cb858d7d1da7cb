// A row's `shard_key`, modulo the shard count, is the shard whose process sweeps it.
import { type RawBuilder, sql } from 'kysely';

/** Discord sends whatever happens outside a server to shard 0. */
export function shardKeyOf(guildId: string | null): number {
  return Number(BigInt(guildId ?? 0) >> 22n);
}

export function onShards({ count, ids }: { count: number; ids: readonly number[] }): RawBuilder<boolean> {
  return sql<boolean>`shard_key % ${count} in (${sql.join(ids)})`;
}
