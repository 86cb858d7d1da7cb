import type { SearchQuota } from '../../computer/index.js';
import type { MoveTarget } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import type { Referee } from '../../referee/referee.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';

export interface PlayParts
  extends Needs<'database' | 'computer' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed' | 'botId'> {
  readonly games: Games;
  readonly referee: Referee;
  readonly quota: SearchQuota;
  /** The puzzle and the exploration that a member has lately had open in the channel. */
  readonly privateBoards: (exchange: Exchange) => Promise<MoveTarget[]>;
}
