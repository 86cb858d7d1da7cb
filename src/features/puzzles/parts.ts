import type { SearchQuota } from '../../computer/index.js';
import type { BoardHandler } from '../../diagram/index.js';
import type { Caller } from '../../discord/caller.js';
import type { KindName } from '../../kinds/index.js';
import type { LiveMessages } from '../../live/live-messages.js';
import type { Needs } from '../../services.js';
import type { Games } from '../../store/games.js';
import type { Attempt } from './attempt.js';
import type { Analyst } from './practice/analyst.js';

export interface SolvedDaily {
  readonly caller: Caller;
  readonly kind: KindName;
  readonly day: number;
  readonly attempt: Attempt;
}

export interface PuzzleParts
  extends Needs<'database' | 'computer' | 'tasks' | 'log' | 'now' | 'newSeed' | 'retentionDays' | 'runningTimeAgo'> {
  readonly live: LiveMessages;
  readonly games: Games;
  readonly analyst: Analyst;
  /** Bounds the searches that refute wrong moves. Hints and reviews have their own quota, which puzzles cannot use up. */
  readonly refuting: SearchQuota;
  /** Told once, after the solving move is saved. */
  readonly onDailySolved: (solved: SolvedDaily) => void;
}

export type PuzzleHandler<Values> = BoardHandler<PuzzleParts, Values>;
