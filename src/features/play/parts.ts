import type { SearchQuota } from '../../computer/index.js';
import type { MoveTarget } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import type { GameQueues } from '../../referee/queue.js';
import type { Referee } from '../../referee/referee.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';

export interface PlayParts
  extends Needs<'database' | 'computer' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed' | 'botId'> {
  readonly games: Games;
  readonly referee: Referee;
  readonly quota: SearchQuota;
  /** By channel, for its open challenges. */
  readonly channelQueues: GameQueues;
  /** Where else a `/move` may go: the channel's own game, and the puzzle and exploration that the member lately had open. */
  readonly otherBoards: (exchange: Exchange) => Promise<MoveTarget[]>;
}
