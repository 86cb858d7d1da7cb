import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';
import { RULE_SET_NAMES } from '../../engine/index.js';

export const IDS = {
  /** `owner` may turn the pages of the public message. */
  leaderboard: declareId('leaderboard', {
    ladder: choiceField(['tictactoe', ...RULE_SET_NAMES]),
    page: integerField,
    owner: textField,
  }),
  reset: declareId('reset', {}),
};
