import { TO_LEAVE } from '../../boards/ids.js';
import { LEVELS } from '../../computer/levels/levels.js';
import { declareKeys, ON_STEP } from '../../diagram/index.js';
import { choiceField, declareId, flagField, integerField, textField } from '../../discord/ids.js';
import { STEP_BUTTONS } from '../../discord/pager.js';
import { REPLAY_BUTTONS } from '../review/index.js';

const onStudy = { id: textField };
const atLevel = { ...ON_STEP, level: choiceField(LEVELS) };
/** Whether the board shows its keys after the click. */
const view = { withKeys: flagField };

export const KEYS = declareKeys('study-', ON_STEP);

export const IDS = {
  /** On a posted position or its review: opens a private copy at that move. */
  explore: declareId('study-explore', { ...onStudy, played: integerField }),
  advise: declareId('study-advise', onStudy),
  review: declareId('study-review', onStudy),
  replay: declareId('study-replay', { ...onStudy, played: integerField, button: choiceField(REPLAY_BUTTONS) }),
  line: declareId('study-line', { ...onStudy, played: integerField, lineFrom: integerField }),

  /** `button` only keeps two buttons that lead to the same move apart. */
  go: declareId('study-go', {
    ...ON_STEP,
    target: integerField,
    button: choiceField([...STEP_BUTTONS, 'record']),
    ...view,
  }),
  view: declareId('study-view', { ...ON_STEP, ...view }),
  /** Plays the best move. */
  follow: declareId('study-follow', { ...ON_STEP, move: integerField }),
  best: declareId('study-best', ON_STEP),

  export: declareId('study-export', ON_STEP),
  play: declareId('study-play', ON_STEP),
  start: declareId('study-start', atLevel),
  leaveAndStart: declareId('leave-study', { ...atLevel, ...TO_LEAVE }),
};
