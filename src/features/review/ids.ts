import { declareKeys, ON_STEP } from '../../diagram/index.js';
import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';
import { STEP_BUTTONS } from '../../discord/pager.js';

export const REPLAY_BUTTONS = [...STEP_BUTTONS, 'mark'] as const;

/** The id of the board on which a move's better alternative is guessed. It is also stored, as the board that was used last. */
export function guessIdOf(gameId: string, index: number): string {
  return `review.${gameId}.${index}`;
}

export const GUESS_KEYS = declareKeys('guess-', ON_STEP);

export const IDS = {
  guess: declareId('guess', { id: textField }),
  answer: declareId('guess-answer', { id: textField }),
  /** `button` only keeps two buttons that lead to the same move apart. */
  replay: declareId('replay', { gameId: textField, played: integerField, button: choiceField(REPLAY_BUTTONS) }),
  line: declareId('line', { gameId: textField, played: integerField, lineFrom: integerField }),
  export: declareId('export', { gameId: textField }),
  history: declareId('history', { page: integerField }),
  historyPick: declareId('history-pick', {}),
  historyExport: declareId('history-export', {}),
};
