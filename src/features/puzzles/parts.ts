import type { SearchQuota } from '../../computer/index.js';
import type { BoardHandler } from '../../diagram/index.js';
import type { LiveMessages } from '../../live/live-messages.js';
import type { Needs } from '../../services.js';

export interface PuzzleParts
  extends Needs<'database' | 'computer' | 'log' | 'now' | 'newSeed' | 'retentionDays' | 'runningTimeAgo'> {
  readonly live: LiveMessages;
  /** Bounds the searches that refute wrong moves. Hints and reviews have their own quota, which puzzles cannot use up. */
  readonly refuting: SearchQuota;
}

export type PuzzleHandler<Values> = BoardHandler<PuzzleParts, Values>;
