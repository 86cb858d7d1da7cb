import type { LiveMessages } from '../../live/live-messages.js';
import type { PlayParts } from '../play/index.js';
import type { MemberNames } from './member-names.js';

export interface TournamentParts
  extends Pick<PlayParts, 'database' | 'games' | 'referee' | 'messenger' | 'tasks' | 'log' | 'now' | 'newSeed'> {
  readonly live: LiveMessages;
  readonly memberNames: MemberNames;
}
