import { type Command, command } from '../../discord/handlers.js';
import { channelOption, memberOption, required, textOption } from '../../discord/options.js';
import { kindCommands } from '../kind-commands.js';
import { askToResign, askToUndo, inOwnGame, offerDraw, repostBoard, repostCrowdBoard } from './handlers/actions.js';
import { giveHint } from './handlers/hint.js';
import { showList } from './handlers/list.js';
import { endGame } from './handlers/moderate.js';
import { start } from './handlers/start.js';
import { typeMove } from './handlers/type-move.js';
import { gamesMenu, helpMessage } from './messages/help.js';
import type { PlayParts } from './parts.js';
import { startOptions } from './start-options.js';

const LONGEST_MOVE = 40;

export const COMMANDS: readonly Command<PlayParts>[] = [
  ...kindCommands('start', startOptions, start),
  ...kindCommands(
    'help',
    ({ options }) => options.help ?? {},
    (_, exchange, kind) => exchange.tell(helpMessage(exchange.t, kind)),
  ),
  command(
    'move',
    { row: required(textOption('option.row', LONGEST_MOVE)), col: textOption('option.col', LONGEST_MOVE) },
    typeMove,
  ),
  command('game help', {}, (_, exchange) => exchange.tell(gamesMenu(exchange.t))),
  command('game board', {}, inOwnGame(repostBoard, repostCrowdBoard)),
  command('game list', {}, showList),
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
