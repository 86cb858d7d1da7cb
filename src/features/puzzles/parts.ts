import type { SearchQuota } from '../../computer/index.js';
import type { Needs } from '../feature.js';

export interface PuzzleParts
  extends Needs<
    'database' | 'computer' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed' | 'retentionDays' | 'runningTimeAgo'
  > {
  /** Apart from the quota of hints and reviews, so that puzzles cannot use that up. */
  readonly refuting: SearchQuota;
}
