import { choiceField, declareId, type Field, flagField, integerField, textField } from '../../discord/ids.js';
import { ARROWS } from '../../engine/index.js';
import { KIND_NAMES } from '../../game/kinds.js';
import { CHOICES } from '../../game/openings.js';
import { packedSetup } from './packed-setup.js';

const onGame = { gameId: textField };
const onTurn = { gameId: textField, turn: integerField };
/** `onlyIfFree` says that the player was told that leaving would cost nothing. */
const leaving = { gameId: textField, onlyIfFree: flagField };

/** Null for an open challenge. */
const guestField: Field<string | null> = {
  write: (id) => id ?? 'anyone',
  read: (text) => (text === 'anyone' ? null : textField.read(text)),
};

export const IDS = {
  accept: declareId('accept', onGame),
  decline: declareId('decline', onGame),
  cancel: declareId('cancel', onGame),

  move: declareId('move', { ...onTurn, move: integerField }),
  /** A move that breaks a ban. */
  anyway: declareId('anyway', { ...onTurn, move: integerField }),
  column: declareId('column', onTurn),
  back: declareId('back', onTurn),
  step: declareId('step', { ...onTurn, arrow: choiceField(ARROWS) }),
  place: declareId('place', { ...onTurn, point: integerField }),
  colour: declareId('colour', { ...onTurn, choice: choiceField(CHOICES) }),

  draw: declareId('draw', onTurn),
  undo: declareId('undo', onTurn),
  answer: declareId('answer', { ...onGame, offerId: integerField, accepted: flagField }),
  hint: declareId('hint', onGame),
  more: declareId('more', onGame),
  board: declareId('board', onGame),
  help: declareId('help', { kind: choiceField(KIND_NAMES) }),
  resign: declareId('resign', onGame),
  leave: declareId('leave', leaving),
  leaveAndStart: declareId('leave-start', { ...leaving, guestId: guestField, terms: packedSetup }),
  leaveAndAccept: declareId('leave-accept', { ...leaving, challengeId: textField }),
  leaveAndRematch: declareId('leave-rematch', { ...leaving, finishedId: textField }),

  rematch: declareId('rematch', onGame),
  close: declareId('close', onGame),
};

/** A finished board draws this button, and the review feature answers it. */
export const REVIEW_ID = declareId('review', onGame);
