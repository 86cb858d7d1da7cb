// Stats and leaderboards, from what `scoring/` has stored.
import { click, command } from '../../discord/handlers.js';
import { memberOption } from '../../discord/options.js';
import { eraseMember } from '../../scoring/records.js';
import type { Feature } from '../feature.js';
import { kindCommands } from '../kind-commands.js';
import {
  askToReset,
  openLeaderboard,
  type RatingsParts,
  resetLeaderboards,
  showLeaderboard,
  showStats,
} from './handlers.js';
import { IDS } from './ids.js';
import { clearLeaderboards } from './leaderboard.js';

export { loadLeaderboard } from './leaderboard.js';
export { matchLevel } from './matching.js';
export { scoreName } from './messages.js';
export { bestLevelIn, loadStats } from './stats.js';

export const ratings: Feature<RatingsParts> = {
  commands: [
    ...kindCommands('stats', ({ options }) => ({ member: memberOption('option.member'), ...options.stats }), showStats),
    ...kindCommands('leaderboard', ({ options }) => options.leaderboard ?? {}, openLeaderboard),
    command('game-admin reset-leaderboard', {}, askToReset),
  ],
  clicks: [click(IDS.leaderboard, showLeaderboard), click(IDS.reset, resetLeaderboards)],
  eraseMember,
  erasePlace: clearLeaderboards,
};
