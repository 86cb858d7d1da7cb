// The ids of the controls in this feature's own private messages. A board's are in boards/ids.ts.

import { AT_LEVEL, TO_LEAVE, WITH_SUGGESTION } from '../../boards/ids.js';
import { choiceField, declareId, flagField, integerField, textField } from '../../discord/ids.js';
import { KIND_NAMES } from '../../kinds/index.js';

export const PLAY_IDS = {
  confirmMoves: declareId('confirm-moves', { isOn: flagField }),
  help: declareId('help', { kind: choiceField(KIND_NAMES) }),
  allGames: declareId('all-games', {}),
  challenge: declareId('challenge', { kind: choiceField(KIND_NAMES), userId: textField }),
  list: declareId('list', { page: integerField }),
  listLeave: declareId('list-leave', { gameId: textField }),
  /** These give up one game for another. `options` are those of the start command, packed. */
  leaveAndStart: declareId('leave-for-new', { ...TO_LEAVE, kind: choiceField(KIND_NAMES), options: textField }),
  leaveAndAccept: declareId('leave-for-challenge', { ...TO_LEAVE, challengeId: textField }),
  leaveAndRematch: declareId('leave-for-rematch', { ...TO_LEAVE, finishedId: textField, ...AT_LEVEL }),
  leaveAndTryVariant: declareId('leave-for-variant', { ...TO_LEAVE, finishedId: textField }),
  leaveAndRetry: declareId('leave-for-retry', {
    ...TO_LEAVE,
    finishedId: textField,
    played: integerField,
    ...WITH_SUGGESTION,
  }),
};
