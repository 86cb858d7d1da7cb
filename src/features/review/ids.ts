import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';
import { STEP_BUTTONS } from '../../discord/pager.js';

export const REPLAY_BUTTONS = [...STEP_BUTTONS, 'mark'] as const;

export const IDS = {
  /** `button` only keeps two buttons that lead to the same move apart. */
  replay: declareId('replay', { gameId: textField, played: integerField, button: choiceField(REPLAY_BUTTONS) }),
  line: declareId('line', { gameId: textField, played: integerField, lineFrom: integerField }),
  export: declareId('export', { gameId: textField }),
  history: declareId('history', { page: integerField }),
  historyPick: declareId('history-pick', {}),
  historyExport: declareId('history-export', {}),
};
