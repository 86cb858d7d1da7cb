import type { Referee } from '../../referee/referee.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import type { Eraser } from '../feature.js';

export interface PrivacyParts extends Needs<'database' | 'log' | 'now' | 'retentionDays' | 'runningTimeAgo'> {
  readonly games: Games;
  readonly referee: Referee;
  /** Every feature's share of erasure. */
  readonly erasers: readonly Eraser[];
}
