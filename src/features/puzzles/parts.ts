import type { SearchQuota } from '../../computer/index.js';
import type { LiveMessages } from '../../live/live-messages.js';
import type { Needs } from '../../services.js';

export interface PuzzleParts
  extends Needs<'database' | 'computer' | 'log' | 'now' | 'newSeed' | 'retentionDays' | 'runningTimeAgo'> {
  readonly live: LiveMessages;
  /** Apart from the quota of hints and reviews, so that puzzles cannot use that up. */
  readonly refuting: SearchQuota;
}
