import type { RateLimit } from '../../rate-limit.js';
import type { Needs } from '../../services.js';
import type { PlayParts } from '../play/index.js';
import type { ReviewParts } from '../review/index.js';

/** It starts games and shows reviews, and so needs all that those do. */
export interface AnalysisParts extends PlayParts, ReviewParts, Needs<'retentionDays' | 'runningTimeAgo'> {
  readonly importRate: RateLimit;
  /** The base of Discord's API, which a stand-in also serves files from. */
  readonly apiUrl: string;
}
