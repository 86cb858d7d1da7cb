import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';
import { KIND_LIST } from '../../kinds/list.js';

export const IDS = {
  /** `owner` may turn the pages of the public message. */
  leaderboard: declareId('leaderboard', {
    ladder: choiceField(KIND_LIST.flatMap(({ ladders }) => ladders)),
    page: integerField,
    owner: textField,
  }),
  reset: declareId('reset', {}),
};
