import type { SearchQuota } from '../../computer/index.js';
import type { MemberNames } from '../../discord/member-names.js';
import type { LiveMessages } from '../../live/live-messages.js';
import type { Uptime } from '../../outages/uptime.js';
import type { GameQueues } from '../../referee/queue.js';
import type { PlayParts } from '../play/index.js';
import type { Tournament } from './tournament.js';

export interface TournamentParts
  extends Pick<PlayParts, 'database' | 'games' | 'referee' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed'> {
  readonly live: LiveMessages;
  readonly uptime: Uptime;
  /** By tournament, so that a rush of clicks does not race for its row. */
  readonly tournamentQueues: GameQueues;
  readonly exportQuota: SearchQuota;
  readonly memberNames: MemberNames;
  /** Told once, after the end of a tournament that had started is saved. */
  readonly onTournamentEnd: (tournament: Tournament) => void;
}
