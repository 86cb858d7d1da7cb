// Playing a game, from the challenge to the result. It owns `games`, `seats`, `confirmers`, `heartbeats` and `outages`.
import type { Feature } from '../feature.js';
import { CLICKS } from './clicks.js';
import { COMMANDS } from './commands.js';
import type { PlayParts } from './parts.js';
import { eraseMember, erasePlace, lastUsedAt } from './storage/erasure.js';
import { sweepers } from './sweep.js';

export { ApiWatch } from './api-watch.js';
export { Cooldowns } from './cooldowns.js';
export { isOwnCompetitivePosition } from './fair-play.js';
export { finishedGame } from './handlers/finished-game.js';
export { playFrom } from './handlers/play-from.js';
export { refuseSetup } from './handlers/start.js';
export type { GameToLeave } from './handlers/start-over.js';
export { FIRST_GAME_ID, LEARN_ID, PUZZLE_ID, RETRY_ID, REVIEW_ID, STANDINGS_ID, TO_LEAVE } from './ids.js';
export { gameTitle, lookOf, playerName, rulesTitle, tacticName, tournamentTitle } from './messages/names.js';
export { boardLink } from './messages/notices.js';
export { courseLines, openingTitle } from './messages/opening.js';
export { playersLine, resultLine } from './messages/status.js';
export type { PlayParts } from './parts.js';
export { postAgain } from './post-again.js';
export { Referee } from './referee/referee.js';
export { resignUnseen } from './resign-unseen.js';
export { isStranded, type SavedGame } from './saved-game.js';
export { START_OPTIONS } from './start-options.js';
export { deleteOldGames, eraseFromGames, hasGames, isComputersId } from './storage/erasure.js';
export type { StoredSetup } from './storage/format.js';
export { Games } from './storage/games.js';
export { deleteOutages, LONGEST_SILENCE, lastHeartbeat, runningTimeAgo } from './storage/outages.js';
export { findUnreadable } from './storage/set-aside.js';
export { Uptime } from './uptime.js';

export const play: Feature<PlayParts> = {
  commands: COMMANDS,
  clicks: CLICKS,
  sweepers,
  eraseMember,
  erasePlace,
  lastUsedAt,
};
