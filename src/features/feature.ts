import type { Computer } from '../computer/index.js';
import type { Database, Db } from '../database/index.js';
import type { Shards } from '../discord/gateway.js';
import type { ClickHandler, Command } from '../discord/handlers.js';
import type { Messenger } from '../discord/messenger.js';
import type { KindName } from '../game/kinds.js';
import type { Translate } from '../i18n/index.js';
import type { Log } from '../log.js';
import type { Tasks } from '../tasks.js';

interface Services {
  readonly database: Database;
  readonly computer: Computer;
  readonly messenger: Messenger;
  readonly tasks: Tasks;
  readonly log: Log;
  readonly now: () => number;
  /** For whatever is drawn by lot, such as a new game's first mover and the computer's choices. */
  readonly newSeed: () => number;
  readonly botId: () => string;
  readonly retentionDays: number;
  /** The moment since which the bot has been running for `span` in all. Time in which it was off does not count. */
  readonly runningTimeAgo: (span: number) => Promise<number>;
}

/** Those that a feature needs of the parts that belong to none. */
export type Needs<Name extends keyof Services> = Pick<Services, Name>;

export type SweepShare = (shards: Shards) => Promise<void>;

/** A feature's share of erasure. Each step runs inside the one transaction that erases a member or a place. */
export interface Eraser {
  eraseMember?(transaction: Db, userId: string): Promise<void>;
  erasePlace?(transaction: Db, placeId: string): Promise<void>;
  /** When the feature was last used in a place: `now` while it is in use, and 0 if it never was. */
  lastUsedAt?(transaction: Db, placeId: string, now: number): Promise<number>;
}

export interface StatsSection {
  readonly heading: string;
  readonly entries: readonly string[];
}

/** A feature's share of a member's stats. */
export interface Reporter {
  statsOf?(db: Db, t: Translate, kind: KindName, userId: string, placeId: string): Promise<StatsSection>;
}

/** What a feature's `index.ts` gives the bot. `Parts` names what it needs in return, and its code sees nothing else. */
export interface Feature<Parts> extends Eraser, Reporter {
  readonly commands: readonly Command<Parts>[];
  readonly clicks: readonly ClickHandler<Parts>[];
  /** Called once, to make the feature's shares of the sweep, which then run every second. */
  readonly sweepers?: (parts: Parts) => SweepShare[];
}
