// What the bot is built from. Each part names the ones that it needs, and sees no others.
import type { Computer } from './computer/index.js';
import type { Database } from './database/index.js';
import type { Shards } from './discord/gateway-watch.js';
import type { Messenger } from './discord/messenger.js';
import type { Log } from './log.js';
import type { Tasks } from './tasks.js';
import { HOUR } from './time.js';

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

export type Needs<Name extends keyof Services> = Pick<Services, Name>;

/** Work that the sweep runs once a second, for the shards that this process is connected to. */
export type SweepJob = (shards: Shards) => Promise<void>;

/** Once an hour, and at every pass while `work` says that more is left, so that play goes on between its batches. */
export function hourly(now: () => number, work: () => Promise<boolean>): SweepJob {
  let dueAt = 0;
  return async () => {
    if (now() < dueAt) return;
    dueAt = now() + HOUR;
    if (await work()) dueAt = 0;
  };
}
