import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';
import { ALL_KINDS } from '../../kinds/index.js';

export const IDS = {
  /** `owner` may turn the pages of the public message. */
  leaderboard: declareId('leaderboard', {
    ladder: choiceField(ALL_KINDS.flatMap(({ ladders }) => ladders)),
    page: integerField,
    owner: textField,
  }),
  reset: declareId('reset', {}),
};
