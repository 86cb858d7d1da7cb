import type { Computer, SearchQuota } from '../../computer/index.js';
import type { Database } from '../../database/index.js';
import type { Messenger } from '../../discord/messenger.js';
import type { Log } from '../../log.js';
import type { Tasks } from '../../tasks.js';

export interface PuzzleParts {
  readonly database: Database;
  readonly computer: Computer;
  /** Apart from the quota of hints and reviews, so that puzzles cannot use that up. */
  readonly judging: SearchQuota;
  readonly messenger: Messenger;
  readonly retentionDays: number;
  readonly tasks: Tasks;
  readonly log: Log;
  readonly now: () => number;
  readonly newSeed: () => number;
}
