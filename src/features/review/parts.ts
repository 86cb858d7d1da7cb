import type { SearchQuota } from '../../computer/index.js';
import type { Needs } from '../feature.js';
import type { Games } from '../play/index.js';
import type { Analyses } from './analyses.js';

export interface ReviewParts extends Needs<'database' | 'computer' | 'now'> {
  readonly games: Games;
  readonly quota: SearchQuota;
  readonly analyses: Analyses;
}
