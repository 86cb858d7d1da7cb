import type { Computer, SearchQuota } from '../../computer/index.js';
import type { Database } from '../../database/index.js';
import type { Games } from '../play/index.js';
import type { Analyses } from './analyses.js';

export interface ReviewParts {
  readonly database: Database;
  readonly games: Games;
  readonly computer: Computer;
  readonly quota: SearchQuota;
  readonly analyses: Analyses;
  readonly now: () => number;
}
