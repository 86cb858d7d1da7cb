import type { SearchQuota } from '../../computer/index.js';
import type { MoveTarget } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import type { Needs } from '../feature.js';
import type { ApiWatch } from './api-watch.js';
import type { Cooldowns } from './cooldowns.js';
import type { Referee } from './referee/referee.js';
import type { Games } from './storage/games.js';
import type { Uptime } from './uptime.js';

export interface PlayParts
  extends Needs<'database' | 'computer' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed' | 'botId'> {
  readonly games: Games;
  readonly referee: Referee;
  readonly cooldowns: Cooldowns;
  readonly uptime: Uptime;
  readonly api: ApiWatch;
  readonly quota: SearchQuota;
  /** The puzzle and the exploration that a member has lately had open in the channel. */
  readonly privateBoards: (exchange: Exchange) => Promise<MoveTarget[]>;
}
