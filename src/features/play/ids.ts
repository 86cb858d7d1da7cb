import { LEVELS } from '../../computer/levels.js';
import { declareKeys } from '../../diagram/index.js';
import {
  choiceField,
  declareId,
  type Field,
  flagField,
  integerField,
  textField,
  trailingField,
} from '../../discord/ids.js';
import { ARROWS, COLOUR_CHOICES } from '../../engine/index.js';
import { KIND_NAMES } from '../../game/kinds.js';
import { packedSetup } from './packed-setup.js';

const onGame = { gameId: textField };
const onTurn = { gameId: textField, turn: integerField };
const onOffer = { gameId: textField, offerId: integerField, accepted: flagField };
/** A private menu or prompt names its turn, and lapses with it. */
const untilTurn = { turn: trailingField(integerField) };
/** Against the computer, another level than the finished game's. */
const atLevel = { level: trailingField(choiceField(LEVELS)) };
/** A move for the board to point out. */
const withSuggestion = { suggested: trailingField(integerField) };
const fromMove = { finishedId: textField, played: integerField };
/** `onlyIfFree` says that the player was told that leaving would cost nothing. */
const leaving = { gameId: textField, onlyIfFree: flagField };
/** A `GameToLeave`, for the end of another feature's id. */
export const TO_LEAVE = { ...leaving, ...untilTurn };

/** Null for an open challenge. */
const guestField: Field<string | null> = {
  write: (id) => id ?? 'anyone',
  read: (text) => (text === 'anyone' ? null : textField.read(text)),
};

export const KEYS = declareKeys('', onTurn);

export const IDS = {
  accept: declareId('accept', onGame),
  decline: declareId('decline', onGame),
  cancel: declareId('cancel', onGame),

  /** A move that breaks a ban. */
  anyway: declareId('anyway', { ...onTurn, move: integerField }),
  /** Asks first. The prompt's button is one of the `KEYS`. */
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
  hint: declareId('hint', { ...onGame, ...untilTurn }),
  rewind: declareId('rewind', { ...onTurn, played: integerField, ...withSuggestion }),
  resume: declareId('resume', onGame),
  more: declareId('more', onGame),
  confirmMoves: declareId('confirm-moves', { isOn: flagField }),
  board: declareId('board', onGame),
  help: declareId('help', { kind: choiceField(KIND_NAMES) }),
  resign: declareId('resign', { ...onGame, ...untilTurn }),
  leave: declareId('leave', { ...leaving, ...untilTurn }),
  leaveAndStart: declareId('leave-start', { ...leaving, guestId: guestField, terms: packedSetup, ...untilTurn }),
  leaveAndAccept: declareId('leave-accept', { ...leaving, challengeId: textField, ...untilTurn }),
  leaveAndRematch: declareId('leave-rematch', { ...leaving, finishedId: textField, ...untilTurn, ...atLevel }),
  leaveAndRetry: declareId('leave-retry', { ...leaving, ...fromMove, ...untilTurn, ...withSuggestion }),

  rematch: declareId('rematch', { ...onGame, ...atLevel }),
  close: declareId('close', onGame),

  list: declareId('list', { page: integerField }),
  listLeave: declareId('list-leave', onGame),
};

/** A finished board draws this button, and the review feature answers it. */
export const REVIEW_ID = declareId('review', onGame);
/** A replay draws this button, and this feature answers it. */
export const RETRY_ID = declareId('retry', { ...fromMove, ...withSuggestion });
/** The last lesson draws this button, and this feature answers it. */
export const FIRST_GAME_ID = declareId('first-game', {});
/** Help draws these two, and the puzzles feature answers them. */
export const LEARN_ID = declareId('learn', {});
export const PUZZLE_ID = declareId('puzzle', { kind: choiceField(KIND_NAMES) });
/** A tournament's finished board draws this button, and the tournaments feature answers it. */
export const STANDINGS_ID = declareId('standings', { id: textField });
