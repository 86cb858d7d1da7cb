// Every slash command. Registration and routing both read this table.
import { LEVELS } from '../../computer/levels.js';
import { RULE_SET_NAMES } from '../../engine/index.js';
import { CONTROLS, FIRSTS, type Kind, OPENINGS, PACES, SIZES } from '../../game/setup.js';
import type { MessageKey } from '../../i18n/index.js';
import { helpMessage } from '../../view/help.js';
import { resignPrompt } from '../../view/prompts.js';
import { askToReset, endGame, setMarks, showSettings } from './admin.js';
import {
  channelOption,
  choiceOption,
  command,
  flagOption,
  type Group,
  integerOption,
  memberOption,
  type Runnable,
  required,
  textOption,
} from './command.js';
import { askToForget } from './forget.js';
import { type GameHandler, giveHint, inOwnGame, perform, prompt, repostBoard } from './play.js';
import { showHistory, showLeaderboard, showStats } from './standing.js';
import { startByCommand } from './start.js';

const LONGEST_MOVE = 40;
/** A server's own emoji, written out. */
const LONGEST_MARK = 60;

const opponents = {
  opponent: memberOption('option.opponent'),
  open: flagOption('option.open'),
  level: choiceOption('option.level', LEVELS, (level) => `level.${level}`),
};
const terms = {
  first: choiceOption('option.first', FIRSTS, (first) => `first.${first}`),
  pace: choiceOption('option.pace', PACES, (pace) => `pace.${pace}`),
};
const rules = choiceOption('option.rules', RULE_SET_NAMES, (name) => `rules.${name}`);

function helpAndStats(kind: Kind): Record<string, Runnable> {
  return {
    help: command(`command.${kind}.help`, {}, (_, exchange) => exchange.tell(helpMessage(exchange.t, kind))),
    stats: command(
      `command.${kind}.stats`,
      { member: memberOption('option.member') },
      (context, exchange, { member }) => showStats(context, exchange, kind, member?.id),
    ),
  };
}

function onOwnGame(description: MessageKey, handler: GameHandler): Runnable {
  return command(description, {}, (context, exchange) => inOwnGame(context, exchange, handler));
}

const commands = {
  tictactoe: {
    description: 'command.tictactoe',
    subcommands: {
      start: command(
        'command.tictactoe.start',
        {
          ...opponents,
          size: integerOption('option.tictactoe-size', SIZES.tictactoe),
          line: integerOption('option.line', SIZES.tictactoe),
          ...terms,
          style: choiceOption('option.style', ['buttons', 'text'], (style) => `style.${style}`),
        },
        (context, exchange, wishes) => startByCommand(context, exchange, 'tictactoe', wishes),
      ),
      ...helpAndStats('tictactoe'),
      leaderboard: command('command.tictactoe.leaderboard', {}, (context, exchange) =>
        showLeaderboard(context, exchange, 'tictactoe', 0, exchange.caller.userId),
      ),
    },
  },
  gomoku: {
    description: 'command.gomoku',
    subcommands: {
      start: command(
        'command.gomoku.start',
        {
          ...opponents,
          rules,
          size: integerOption('option.gomoku-size', SIZES.gomoku),
          ...terms,
          opening: choiceOption('option.opening', OPENINGS, (opening) => `opening.${opening}`),
          rated: flagOption('option.rated'),
          style: choiceOption('option.style', ['picture', 'text'], (style) => `style.${style}`),
          controls: choiceOption('option.controls', CONTROLS, (controls) => `controls.${controls}`),
        },
        (context, exchange, { rules: ruleSet, ...wishes }) =>
          startByCommand(context, exchange, 'gomoku', { ...wishes, ruleSet }),
      ),
      ...helpAndStats('gomoku'),
      leaderboard: command(
        'command.gomoku.leaderboard',
        { rules },
        (context, exchange, { rules: ladder = 'freestyle' }) =>
          showLeaderboard(context, exchange, ladder, 0, exchange.caller.userId),
      ),
    },
  },
  move: command(
    'command.move',
    { row: required(textOption('option.row', LONGEST_MOVE)), col: textOption('option.col', LONGEST_MOVE) },
    (context, exchange, { row = '', col = '' }) =>
      inOwnGame(context, exchange, perform({ type: 'type-move', text: `${row} ${col}` })),
  ),
  game: {
    description: 'command.game',
    subcommands: {
      board: onOwnGame('command.game.board', repostBoard),
      resign: onOwnGame('command.game.resign', prompt(resignPrompt)),
      draw: onOwnGame('command.game.draw', perform({ type: 'offer', kind: 'draw' })),
      undo: onOwnGame('command.game.undo', perform({ type: 'offer', kind: 'undo' })),
      hint: onOwnGame('command.game.hint', giveHint),
      history: command('command.game.history', {}, (context, exchange) => showHistory(context, exchange, 0)),
      forget: command('command.game.forget', {}, askToForget),
    },
  },
  'game-admin': {
    description: 'command.game-admin',
    forAdmins: true,
    subcommands: {
      settings: command('command.game-admin.settings', {}, showSettings),
      marks: command(
        'command.game-admin.marks',
        { x: textOption('option.x', LONGEST_MARK), o: textOption('option.o', LONGEST_MARK) },
        setMarks,
      ),
      end: command(
        'command.game-admin.end',
        { player: required(memberOption('option.player')), channel: channelOption('option.channel') },
        endGame,
      ),
      'reset-leaderboard': command('command.game-admin.reset-leaderboard', {}, askToReset),
    },
  },
} satisfies Record<string, Runnable | Group>;

export type CommandName = keyof typeof commands;
export const COMMANDS: ReadonlyMap<string, Runnable | Group> = new Map(Object.entries(commands));
