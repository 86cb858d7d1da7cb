import type { SearchQuota } from '../../computer/index.js';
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
  /** Takes a `/move` from a member with no game in the channel. False if they have no other board there either. */
  readonly moveElsewhere: (exchange: Exchange, typed: string) => Promise<boolean>;
}
