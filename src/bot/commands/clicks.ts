// Every button and select, by the name in its id. Arguments arrive as text, in the order that view/ids.ts gives.
import { RULE_SET_NAMES } from '../../engine/index.js';
import type { Deed } from '../../game/apply.js';
import { ARROWS, type Arrow, COLOUR_CHOICES } from '../../game/moves.js';
import { KINDS } from '../../game/setup.js';
import { moreMenu } from '../../view/game-controls.js';
import { helpMessage } from '../../view/help.js';
import { type ComponentName, SETTING_NAMES, unpackSetup } from '../../view/ids.js';
import { resignPrompt } from '../../view/prompts.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';
import { changeSetting, resetLeaderboards } from './admin.js';
import { forget } from './forget.js';
import { dismiss, type GameHandler, giveHint, perform, prompt, repostBoard } from './play.js';
import { exportGame, showReplay } from './review.js';
import { showHistory, showLeaderboard } from './standing.js';
import { accept, rematch, type Sacrifice, startOver } from './start.js';

/** Returns nothing if the arguments are not ones that this release knows. */
type ClickHandler = (
  context: Context,
  exchange: Exchange,
  args: string[],
  picked: string[],
) => Promise<unknown> | undefined | null;

function onGame(handler: GameHandler): ClickHandler {
  return (context, exchange, [gameId = '']) => handler(context, exchange, gameId);
}

function onTurn(deedOf: (argument: string, picked: string[]) => Deed | undefined): ClickHandler {
  return (context, exchange, [gameId = '', turn, argument], picked) => {
    const deed = deedOf(argument, picked);
    return deed && perform({ ...deed, turn: Number(turn) })(context, exchange, gameId);
  };
}

function sacrificeIn([gameId = '', onlyIfFree]: string[]): Sacrifice {
  return { gameId, onlyIfFree: onlyIfFree === '1' };
}

function countIn(text: string): number {
  return /^\d{1,6}$/.test(text) ? Number(text) : 0;
}

const handlers: Record<ComponentName, ClickHandler> = {
  accept: onGame(accept),
  decline: onGame(perform({ type: 'challenge', answer: 'decline' })),
  cancel: onGame(perform({ type: 'challenge', answer: 'cancel' })),

  move: onTurn((move) => ({ type: 'move', move: Number(move) })),
  anyway: onTurn((point) => ({ type: 'move', move: Number(point), despiteBan: true })),
  column: onTurn((_, [column]) => ({ type: 'pick-column', column: Number(column) })),
  back: onTurn(() => ({ type: 'pick-column', column: null })),
  step: onTurn((arrow) => (Object.hasOwn(ARROWS, arrow) ? { type: 'step', arrow: arrow as Arrow } : undefined)),
  place: onTurn((point) => ({ type: 'place', point: Number(point) })),
  colour: onTurn((given) => {
    const choice = COLOUR_CHOICES.find((known) => known === given);
    return choice && { type: 'choose', choice };
  }),

  draw: onTurn(() => ({ type: 'offer', kind: 'draw' })),
  undo: onTurn(() => ({ type: 'offer', kind: 'undo' })),
  answer: (context, exchange, [gameId = '', offerId, accepted]) =>
    perform({ type: 'answer', offerId: Number(offerId), accepted: accepted === '1' })(context, exchange, gameId),
  hint: onGame(giveHint),
  more: onGame(prompt(moreMenu)),
  board: onGame(repostBoard),
  resign: onGame(prompt(resignPrompt)),
  leave: (context, exchange, args) => {
    const { gameId, onlyIfFree } = sacrificeIn(args);
    return perform({ type: 'leave', onlyIfFree })(context, exchange, gameId);
  },
  'leave-start': (context, exchange, args) => {
    const setup = unpackSetup(args[3] ?? '');
    return setup && startOver(context, exchange, { guest: args[2], setup, sacrifice: sacrificeIn(args) });
  },
  'leave-accept': (context, exchange, args) => accept(context, exchange, args[2] ?? '', sacrificeIn(args)),
  'leave-rematch': (context, exchange, args) => rematch(context, exchange, args[2] ?? '', sacrificeIn(args)),

  rematch: onGame(rematch),
  close: onGame(perform({ type: 'close' })),
  review: onGame(showReplay),
  replay: (context, exchange, [gameId = '', played]) => showReplay(context, exchange, gameId, countIn(played)),
  export: onGame(exportGame),
  history: (context, exchange, [page]) => showHistory(context, exchange, countIn(page)),
  'history-pick': (context, exchange, _, [gameId = '']) => showReplay(context, exchange, gameId),
  leaderboard: (context, exchange, [given, page, owner]) => {
    const ladder = (['tictactoe', ...RULE_SET_NAMES] as const).find((known) => known === given);
    return ladder && showLeaderboard(context, exchange, ladder, countIn(page), owner);
  },
  help: (_, exchange, [given]) => {
    const kind = KINDS.find((known) => known === given);
    return kind && exchange.respond(helpMessage(exchange.t, kind));
  },

  setting: (context, exchange, [given], picked) => {
    const name = SETTING_NAMES.find((known) => known === given);
    return name && changeSetting(context, exchange, name, picked);
  },
  reset: resetLeaderboards,
  forget,
  dismiss,
};

export const CLICKS: ReadonlyMap<string, ClickHandler> = new Map(Object.entries(handlers));
