import { choiceField, declareId, integerField, textField } from '../../discord/ids.js';

/** A win for the first player, a draw, a win for the second, and no points for either. */
export const VERDICTS = ['first', 'draw', 'second', 'neither'] as const;
export type Correction = (typeof VERDICTS)[number];

const on = { id: textField };
const onRound = { ...on, round: integerField };

export const IDS = {
  join: declareId('tournament-join', on),
  withdraw: declareId('tournament-withdraw', on),
  start: declareId('tournament-start', on),
  /** Asks first. The prompt's button is a `callOff`. */
  cancel: declareId('tournament-cancel', on),
  callOff: declareId('tournament-call-off', on),
  export: declareId('tournament-export', on),
  /** A round past the last one gives the latest with a result. */
  results: declareId('tournament-results', onRound),
  pickBoard: declareId('tournament-pick', { ...onRound, game: integerField }),
  correct: declareId('tournament-correct', {
    ...onRound,
    board: integerField,
    game: integerField,
    verdict: choiceField(VERDICTS),
  }),
};
