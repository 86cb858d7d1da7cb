// Stats and leaderboards, from what `scoring/` has stored.
import { click, command } from '../../discord/handlers.js';
import { choiceOption, memberOption } from '../../discord/options.js';
import { RULE_SET_NAMES } from '../../engine/index.js';
import { KIND_NAMES } from '../../game/kinds.js';
import { eraseMember } from '../../scoring/records.js';
import type { Feature } from '../feature.js';
import { askToReset, type RatingsParts, resetLeaderboards, showLeaderboard, showStats } from './handlers.js';
import { IDS } from './ids.js';
import { clearLeaderboards } from './leaderboard.js';

export { matchLevel } from './matching.js';
export { scoreName } from './messages.js';

export const ratings: Feature<RatingsParts> = {
  commands: [
    ...KIND_NAMES.map((kind) =>
      command(`${kind} stats`, { member: memberOption('option.member') }, (parts: RatingsParts, exchange, { member }) =>
        showStats(parts, exchange, kind, member?.id),
      ),
    ),
    command('tictactoe leaderboard', {}, (parts, exchange) =>
      showLeaderboard(parts, exchange, { ladder: 'tictactoe' }),
    ),
    command(
      'gomoku leaderboard',
      { rules: choiceOption('option.rules', RULE_SET_NAMES, (name) => `rules.${name}`) },
      (parts, exchange, { rules }) => showLeaderboard(parts, exchange, { ladder: rules }),
    ),
    command('game-admin reset-leaderboard', {}, askToReset),
  ],
  clicks: [click(IDS.leaderboard, showLeaderboard), click(IDS.reset, resetLeaderboards)],
  eraseMember,
  erasePlace: clearLeaderboards,
};
