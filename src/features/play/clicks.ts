import { BOARD_IDS } from '../../boards/ids.js';
import type { PlayerInput } from '../../boards/input.js';
import { PLAYER_IDS } from '../../boards/turn-ids.js';
import type { Exchange } from '../../discord/exchange.js';
import { type ClickHandler, click } from '../../discord/handlers.js';
import type { ComponentId } from '../../discord/ids.js';
import { KIND_LIST } from '../../kinds/list.js';
import { LINKS } from '../links.js';
import { accept } from './handlers/accept.js';
import { askToResign, askToUndo, offerDraw, perform, repostBoard, repostCrowdBoard } from './handlers/actions.js';
import { giveHint } from './handlers/hint.js';
import { askToLeaveListed, showList } from './handlers/list.js';
import { chooseConfirming, showMore } from './handlers/more.js';
import { challengeTo, startLike } from './handlers/own-game.js';
import { rematch, tryVariant } from './handlers/rematch.js';
import { retry } from './handlers/retry.js';
import { start, startOver } from './handlers/start.js';
import { PLAY_IDS } from './ids.js';
import { gamesMenu, helpMessage } from './messages/help.js';
import type { PlayParts } from './parts.js';

/** A click that is one action in the game that its id names, and for the turn that it names. */
function action<Values extends { gameId: string }>(
  id: ComponentId<Values>,
  actionOf: (values: Values, exchange: Exchange) => PlayerInput,
): ClickHandler<PlayParts> {
  return click(id, perform(actionOf));
}

/** The last lesson leads to a game of it. */
const TAUGHT_KIND = KIND_LIST.find(({ lessons }) => lessons) ?? KIND_LIST[0];

export const CLICKS: readonly ClickHandler<PlayParts>[] = [
  click(BOARD_IDS.accept, (parts, exchange, { gameId }) => accept(parts, exchange, gameId)),
  action(BOARD_IDS.decline, () => ({ type: 'challenge', answer: 'decline' })),
  action(BOARD_IDS.cancel, () => ({ type: 'challenge', answer: 'cancel' })),

  ...PLAYER_IDS.clicks(perform(({ input }) => input)),

  click(BOARD_IDS.draw, offerDraw),
  click(BOARD_IDS.undo, askToUndo),
  action(BOARD_IDS.respond, ({ offerId, accepted }) => ({ type: 'answer', offerId, accepted, asksFirst: true })),
  action(BOARD_IDS.answer, ({ offerId, accepted }) => ({ type: 'answer', offerId, accepted })),
  click(BOARD_IDS.hint, giveHint),
  action(BOARD_IDS.rewind, ({ played, suggested }) => ({ type: 'rewind', played, suggested })),
  // Any click by a player ends a pause.
  action(BOARD_IDS.resume, () => ({ type: 'look' })),
  click(BOARD_IDS.more, showMore),
  click(PLAY_IDS.confirmMoves, chooseConfirming),
  click(BOARD_IDS.board, repostBoard),
  click(BOARD_IDS.crowdBoard, repostCrowdBoard),
  click(PLAY_IDS.help, (_, exchange, { kind }) => exchange.respond(helpMessage(exchange.t, kind))),
  click(PLAY_IDS.allGames, (_, exchange) => exchange.respond(gamesMenu(exchange.t))),
  click(BOARD_IDS.resign, askToResign),
  action(BOARD_IDS.leave, ({ onlyIfFree }) => ({ type: 'leave', onlyIfFree })),
  click(PLAY_IDS.leaveAndStart, startOver),
  click(PLAY_IDS.leaveAndAccept, (parts, exchange, { challengeId, ...toLeave }) =>
    accept(parts, exchange, challengeId, { toLeave }),
  ),
  click(PLAY_IDS.leaveAndRematch, (parts, exchange, { finishedId, level, ...toLeave }) =>
    rematch(parts, exchange, { finishedId, level }, toLeave),
  ),
  click(PLAY_IDS.leaveAndTryVariant, (parts, exchange, { finishedId, ...toLeave }) =>
    tryVariant(parts, exchange, finishedId, toLeave),
  ),
  click(PLAY_IDS.leaveAndRetry, (parts, exchange, { finishedId, played, suggested, ...toLeave }) =>
    retry(parts, exchange, { finishedId, played, suggested }, toLeave),
  ),

  click(BOARD_IDS.rematch, (parts, exchange, { gameId, level }) =>
    rematch(parts, exchange, { finishedId: gameId, level }),
  ),
  click(BOARD_IDS.tryVariant, (parts, exchange, { gameId }) => tryVariant(parts, exchange, gameId)),
  click(LINKS.retry, retry),
  click(LINKS.firstGame, (parts, exchange) => start(parts, exchange, TAUGHT_KIND.name, { level: 'easy' })),
  click(LINKS.newGame, (parts, exchange, { kind }) => start(parts, exchange, kind, {})),
  click(BOARD_IDS.ownGame, startLike),
  click(PLAY_IDS.challenge, challengeTo),

  click(PLAY_IDS.list, showList),
  click(PLAY_IDS.listLeave, askToLeaveListed),
];
