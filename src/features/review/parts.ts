import type { SearchQuota } from '../../computer/index.js';
import type { MemberNames } from '../../discord/member-names.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import type { Analyses } from './analyses.js';

export interface ReviewParts extends Needs<'database' | 'computer' | 'now'> {
  readonly games: Games;
  readonly quota: SearchQuota;
  readonly memberNames: MemberNames;
  readonly analyses: Analyses;
}
