import { choiceField, declareId, flagField, integerField, optionalField, textField } from '../../discord/ids.js';
import { DAY, HOUR, MINUTE } from '../../time.js';
import type { Points } from './tournament.js';

export const VERDICTS = { first: [1, 0], draw: [0.5, 0.5], second: [0, 1], neither: [0, 0] } satisfies Record<
  string,
  Points
>;
export type Verdict = keyof typeof VERDICTS;
export const VERDICT_NAMES = Object.keys(VERDICTS) as Verdict[];

export const EXTENSIONS = [10 * MINUTE, HOUR, DAY, 7 * DAY];

const on = { id: textField };
const onPage = { ...on, page: integerField };
/** The games that are still to be decided, rather than those that have a result. */
const whichGames = { areOpen: optionalField(flagField) };
const onVerdict = {
  ...on,
  round: integerField,
  board: integerField,
  game: integerField,
  verdict: choiceField(VERDICT_NAMES),
};

export const IDS = {
  join: declareId('tournament-join', on),
  /** After the start it asks first. The prompt's button is a `quit`. */
  withdraw: declareId('tournament-withdraw', on),
  quit: declareId('tournament-quit', on),
  ready: declareId('tournament-ready', on),
  page: declareId('tournament-page', onPage),
  export: declareId('tournament-export', on),
  agree: declareId('tournament-agree', onVerdict),

  start: declareId('tournament-start', on),
  manage: declareId('tournament-manage', on),
  /** Each of Manage's choices asks first, with the ids that follow it. A page past the end gives the last one. */
  players: declareId('tournament-players', onPage),
  pickPlayer: declareId('tournament-player', on),
  remove: declareId('tournament-remove', { ...on, userId: textField }),
  results: declareId('tournament-results', { ...onPage, ...whichGames }),
  pickRound: declareId('tournament-round', { ...on, ...whichGames }),
  pickGame: declareId('tournament-game', on),
  rule: declareId('tournament-correct', onVerdict),
  askToExtend: declareId('tournament-more-time', on),
  extend: declareId('tournament-extend', { ...on, from: textField, span: integerField }),
  askToHurry: declareId('tournament-next', on),
  hurry: declareId('tournament-hurry', { ...on, played: integerField }),
  cancel: declareId('tournament-cancel', on),
  callOff: declareId('tournament-call-off', on),
};
