// The ids of buttons that one feature draws and another answers.

import { WITH_SUGGESTION } from '../boards/ids.js';
import { choiceField, declareId, integerField, textField } from '../discord/ids.js';
import { KIND_NAMES } from '../kinds/index.js';

export const LINKS = {
  /** Answered by play. */
  retry: declareId('retry', { finishedId: textField, played: integerField, ...WITH_SUGGESTION }),
  firstGame: declareId('first-game', {}),
  newGame: declareId('new-game', { kind: choiceField(KIND_NAMES) }),
  /** Answered by puzzles. */
  learn: declareId('learn', {}),
  puzzle: declareId('puzzle', { kind: choiceField(KIND_NAMES) }),
  /** Answered by analysis. */
  explore: declareId('explore', { gameId: textField, played: integerField }),
};
