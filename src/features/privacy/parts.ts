import type { Database } from '../../database/index.js';
import type { Eraser } from '../feature.js';
import type { Cooldowns, Games, Referee } from '../play/index.js';

export interface PrivacyParts {
  readonly database: Database;
  readonly games: Games;
  readonly referee: Referee;
  readonly cooldowns: Cooldowns;
  /** Every feature's share of erasure. */
  readonly erasers: readonly Eraser[];
  readonly retentionDays: number;
  readonly now: () => number;
  readonly botId: () => string;
}
