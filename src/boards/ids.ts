import { LEVELS } from '../computer/levels/levels.js';
import { declareKeys } from '../diagram/index.js';
import { choiceField, declareId, flagField, integerField, optionalField, textField } from '../discord/ids.js';
import { ARROWS, COLOUR_CHOICES } from '../engine/index.js';

// The ids of the controls on a board and on its prompts.
const onGame = { gameId: textField };
const onTurn = { gameId: textField, turn: integerField };
const onOffer = { gameId: textField, offerId: integerField, accepted: flagField };
/** Against the computer, another level than the finished game's. */
export const AT_LEVEL = { level: optionalField(choiceField(LEVELS)) };
/** A move for the board to point out. */
export const WITH_SUGGESTION = { suggested: optionalField(integerField) };
/** The game that a player has agreed to give up. `onlyIfFree` says that they were told that this would cost nothing. */
export const TO_LEAVE = { gameId: textField, onlyIfFree: flagField, turn: integerField };

export const BOARD_KEYS = declareKeys('', onTurn);

export const BOARD_IDS = {
  accept: declareId('accept', onGame),
  decline: declareId('decline', onGame),
  cancel: declareId('cancel', onGame),

  /** A move that breaks a ban. */
  anyway: declareId('anyway', { ...onTurn, move: integerField }),
  /** Asks first. The prompt's button is one of the `BOARD_KEYS`. */
  pass: declareId('pass', onTurn),
  step: declareId('step', { ...onTurn, arrow: choiceField(ARROWS) }),
  place: declareId('place', { ...onTurn, point: integerField }),
  colour: declareId('colour', { ...onTurn, choice: choiceField(COLOUR_CHOICES) }),
  swap: declareId('swap', onTurn),
  /** How many fifth moves are to be offered. */
  declare: declareId('declare', { ...onTurn, count: integerField }),
  takeBack: declareId('take-back', onTurn),

  draw: declareId('draw', onTurn),
  undo: declareId('undo', onTurn),
  /** On the board: asks before it ends the game or withdraws the offer. The prompt's button is an `answer`. */
  respond: declareId('respond', onOffer),
  answer: declareId('answer', onOffer),
  /** In a private menu it names its turn, and lapses with it. */
  hint: declareId('hint', { ...onGame, turn: optionalField(integerField) }),
  rewind: declareId('rewind', { ...onTurn, played: integerField, ...WITH_SUGGESTION }),
  resume: declareId('resume', onGame),
  more: declareId('more', onGame),
  board: declareId('board', onGame),
  resign: declareId('resign', onTurn),
  leave: declareId('leave', TO_LEAVE),
  rematch: declareId('rematch', { ...onGame, ...AT_LEVEL }),
  /** After a draw: the same players, in the variant that the kind offers. */
  tryVariant: declareId('try-variant', onGame),
  close: declareId('close', onGame),

  /** On a finished board. Other features answer these two. */
  review: declareId('review', onGame),
  standings: declareId('standings', { id: textField }),
};
