// The commands and clicks that start and play a game. It also erases `confirmers`, the members who confirm each move.

import { memberMenu } from '../../discord/menus.js';
import { eraseMember, erasePlace, lastUsedAt } from '../../store/erasure.js';
import { BOARDS } from '../../store/saved-game.js';
import type { Feature } from '../feature.js';
import { CLICKS } from './clicks.js';
import { COMMANDS } from './commands.js';
import { computerCheck } from './computer-check.js';
import { askWhichGame } from './handlers/own-game.js';
import type { PlayParts } from './parts.js';

export { isCompetitivePosition } from './fair-play.js';
export { finishedGame } from './handlers/finished-game.js';
export { playFrom } from './handlers/play-from.js';
export { computerFor, refuseSetup } from './handlers/start.js';
export type { GameToLeave } from './handlers/start-over.js';
export { answerUnknownId } from './handlers/unknown-id.js';
export type { PlayParts } from './parts.js';
export { PACE_OPTION } from './start-options.js';

export const play: Feature<PlayParts> = {
  commands: COMMANDS,
  clicks: CLICKS,
  menus: [memberMenu('Challenge', 'menu.challenge', askWhichGame)],
  topics: ({ referee }) => [
    // A game whose time has run out takes about three requests.
    { name: BOARDS, mostPerSecond: 15, refresh: async (id) => (await referee.act(id, null)).type !== 'failed' },
  ],
  sweepers: (parts) => [computerCheck(parts)],
  eraseMember,
  erasePlace,
  lastUsedAt,
};
