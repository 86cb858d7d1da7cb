import type { Db } from '../database/index.js';
import type { ClickHandler, Command } from '../discord/handlers.js';

/** The shards that this process is connected to, out of `count`. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** A feature's share of erasure. Each step runs inside the one transaction that erases a member or a place. */
export interface Eraser {
  eraseMember?(transaction: Db, userId: string, botId: string): Promise<void>;
  erasePlace?(transaction: Db, placeId: string): Promise<void>;
}

/** What a feature's `index.ts` gives the bot. `Parts` names what it needs in return, and its code sees nothing else. */
export interface Feature<Parts> extends Eraser {
  readonly commands: readonly Command<Parts>[];
  readonly clicks: readonly ClickHandler<Parts>[];
  /** Called once, to make the feature's share of the sweep, which then runs every second. */
  readonly sweeper?: (parts: Parts) => (shards: Shards) => Promise<void>;
}
