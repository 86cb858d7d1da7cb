import { LEVELS } from '../../computer/levels.js';
import { type Command, command } from '../../discord/handlers.js';
import {
  channelOption,
  choiceOption,
  flagOption,
  integerOption,
  memberOption,
  required,
  textOption,
} from '../../discord/options.js';
import { RULE_SET_NAMES } from '../../engine/index.js';
import { PACES } from '../../game/clock.js';
import { KIND_NAMES, KINDS } from '../../game/kinds.js';
import { OPENING_NAMES } from '../../game/openings.js';
import { CONTROLS, FIRSTS } from '../../game/setup.js';
import { askToResign, askToUndo, giveHint, inOwnGame, offerDraw, repostBoard, typeMove } from './handlers/actions.js';
import { endGame } from './handlers/moderate.js';
import { startByCommand } from './handlers/start.js';
import { helpMessage } from './messages/help.js';
import type { PlayParts } from './parts.js';

const LONGEST_MOVE = 40;

const opponents = {
  opponent: memberOption('option.opponent'),
  open: flagOption('option.open'),
  level: choiceOption('option.level', LEVELS, (level) => `level.${level}`),
};
const terms = {
  first: choiceOption('option.first', FIRSTS, (first) => `first.${first}`),
  pace: choiceOption('option.pace', PACES, (pace) => `pace.${pace}`),
};

export const COMMANDS: readonly Command<PlayParts>[] = [
  command(
    'tictactoe start',
    {
      ...opponents,
      size: integerOption('option.tictactoe-size', KINDS.tictactoe.sizes),
      line: integerOption('option.line', KINDS.tictactoe.sizes),
      ...terms,
      style: choiceOption('option.style', ['buttons', 'text'], (style) => `style.${style}`),
    },
    (parts, exchange, options) => startByCommand(parts, exchange, 'tictactoe', options),
  ),
  command(
    'gomoku start',
    {
      ...opponents,
      rules: choiceOption('option.rules', RULE_SET_NAMES, (name) => `rules.${name}`),
      size: integerOption('option.gomoku-size', KINDS.gomoku.sizes),
      ...terms,
      opening: choiceOption('option.opening', OPENING_NAMES, (opening) => `opening.${opening}`),
      rated: flagOption('option.rated'),
      style: choiceOption('option.style', ['picture', 'text'], (style) => `style.${style}`),
      controls: choiceOption('option.controls', CONTROLS, (controls) => `controls.${controls}`),
    },
    (parts, exchange, { rules: ruleSet, ...options }) =>
      startByCommand(parts, exchange, 'gomoku', { ...options, ruleSet }),
  ),
  ...KIND_NAMES.map((kind) =>
    command(`${kind} help`, {}, (_, exchange) => exchange.tell(helpMessage(exchange.t, kind))),
  ),
  command(
    'move',
    { row: required(textOption('option.row', LONGEST_MOVE)), col: textOption('option.col', LONGEST_MOVE) },
    inOwnGame(typeMove),
  ),
  command('game board', {}, inOwnGame(repostBoard)),
  command('game resign', {}, inOwnGame(askToResign)),
  command('game draw', {}, inOwnGame(offerDraw)),
  command('game undo', {}, inOwnGame(askToUndo)),
  command('game hint', {}, inOwnGame(giveHint)),
  command(
    'game-admin end',
    { player: required(memberOption('option.player')), channel: channelOption('option.channel') },
    endGame,
  ),
];
