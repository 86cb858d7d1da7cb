import { LEVELS } from '../computer/levels/levels.js';
import { choiceField, declareId, flagField, integerField, optionalField, textField } from '../discord/ids.js';

// The ids of the controls on a board and on its prompts. Those that take a turn are in turn-ids.ts.
const onGame = { gameId: textField };
export const ON_TURN = { gameId: textField, turn: integerField };
const onOffer = { gameId: textField, offerId: integerField, accepted: flagField };
/** Against the computer, another level than the finished game's. */
export const AT_LEVEL = { level: optionalField(choiceField(LEVELS)) };
/** A move for the board to point out. */
export const WITH_SUGGESTION = { suggested: optionalField(integerField) };
/** The game that a player has agreed to give up. `onlyIfFree` says that they were told that this would cost nothing. */
export const TO_LEAVE = { gameId: textField, onlyIfFree: flagField, turn: integerField };

export const BOARD_IDS = {
  accept: declareId('accept', onGame),
  decline: declareId('decline', onGame),
  cancel: declareId('cancel', onGame),

  draw: declareId('draw', ON_TURN),
  undo: declareId('undo', ON_TURN),
  /** On the board: asks before it ends the game or withdraws the offer. The prompt's button is an `answer`. */
  respond: declareId('respond', onOffer),
  answer: declareId('answer', onOffer),
  /** In a private menu it names its turn, and lapses with it. */
  hint: declareId('hint', { ...onGame, turn: optionalField(integerField) }),
  rewind: declareId('rewind', { ...ON_TURN, played: integerField, ...WITH_SUGGESTION }),
  resume: declareId('resume', onGame),
  more: declareId('more', onGame),
  board: declareId('board', onGame),
  resign: declareId('resign', ON_TURN),
  leave: declareId('leave', TO_LEAVE),
  rematch: declareId('rematch', { ...onGame, ...AT_LEVEL }),
  /** After a draw: the same players, in the variant that the kind offers. */
  tryVariant: declareId('try-variant', onGame),

  /** A game of the caller's own by this game's rules: an `open` challenge, or else against the computer. */
  ownGame: declareId('own-game', { ...onGame, open: flagField }),
  /** Anyone may ask for a crowd's board to be posted again. */
  crowdBoard: declareId('together-board', onGame),

  /** Other features answer the rest. */
  endTogether: declareId('together-end', onGame),
  againTogether: declareId('together-again', onGame),
  pings: declareId('pings', { isOn: flagField }),
  review: declareId('review', onGame),
  practise: declareId('practise-game', onGame),
  share: declareId('share', onGame),
  standings: declareId('standings', { id: textField }),
};
