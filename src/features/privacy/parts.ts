import type { Eraser, Needs } from '../feature.js';
import type { Cooldowns, Games, Referee } from '../play/index.js';

export interface PrivacyParts extends Needs<'database' | 'log' | 'now' | 'retentionDays' | 'runningTimeAgo'> {
  readonly games: Games;
  readonly referee: Referee;
  readonly cooldowns: Cooldowns;
  /** Every feature's share of erasure. */
  readonly erasers: readonly Eraser[];
}
