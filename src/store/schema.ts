import type { CompiledQuery, Kysely, QueryResult } from 'kysely';

// Discord's ids are text and times are milliseconds. There are no booleans, which libsql cannot bind.
export interface Schema {
  schema_version: { version: number };
  games: {
    id: string;
    /** The server's id, or the channel's outside a server. */
    place_id: string;
    guild_id: string | null;
    channel_id: string;
    /** Modulo the shard count, this is the game's shard. Usually the server's id shifted right by 22. */
    shard_key: number;
    /** Members' ids are never inside the JSON columns, so that they can be found and erased. */
    host_id: string;
    guest_id: string;
    rematch_of: string | null;
    version: number;
    deadline: number | null;
    /** When the sweep next looks at the game. */
    due_at: number | null;
    ended_at: number | null;
    state: string;
    board: string;
    review: string | null;
  };
  /** Who is in an open game. The key allows one game per member per channel. */
  seats: { user_id: string; channel_id: string; game_id: string };
  /** One row for each member of each game that counts. */
  results: {
    game_id: string;
    user_id: string;
    place_id: string;
    kind: string;
    opponent_id: string;
    level: string | null;
    score: number;
    ended_at: number;
  };
  standings: {
    place_id: string;
    ladder: string;
    user_id: string;
    rating: number;
    deviation: number;
    volatility: number;
    wins: number;
    losses: number;
    draws: number;
    played_at: number;
  };
  /** `active_at` may lag behind the latest game; retention brings it up to date before deleting anything. */
  places: { id: string; active_at: number; settings: string | null };
  heartbeats: { shard_count: number; shard_id: number; beat_at: number };
}

export type Db = Kysely<Schema>;

export type DatabaseLocation =
  { readonly engine: 'sqlite'; readonly path: string } | { readonly engine: 'postgres'; readonly url: string };

/** A transaction in two steps, each of which is one round trip. */
export interface TwoSteps {
  readonly first: readonly CompiledQuery[];
  /** The statements that complete it, or null to take the first ones back. */
  second(results: QueryResult<unknown>[]): readonly CompiledQuery[] | null;
}

/** An open database, with the little that differs between the two engines. */
export interface Connection {
  readonly db: Db;
  /** For the queries of every click, which may share their trip to the database. */
  read<Row>(query: CompiledQuery<Row>): Promise<QueryResult<Row>>;
  /** Runs one statement outside any transaction, and resolves once it is committed. */
  write(query: CompiledQuery): Promise<QueryResult<unknown>>;
  /** Resolves to whether it was committed. */
  transact(steps: TwoSteps): Promise<boolean>;
  /** Holds other processes' migrations off until this transaction ends. */
  lockSchema(transaction: Db): Promise<void>;
  /** Lasting set-up, run only once the database is known to be one that this release may touch. */
  prepareForUse(): Promise<void>;
  /** Best effort: moves SQLite's log into its file, so that the file alone is whole and no erased id lingers. */
  flush(): Promise<void>;
  hasTable(db: Db, name: string): Promise<boolean>;
}
