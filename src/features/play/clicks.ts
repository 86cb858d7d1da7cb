import type { Exchange } from '../../discord/exchange.js';
import { type ClickHandler, click } from '../../discord/handlers.js';
import type { ComponentId } from '../../discord/ids.js';
import { PASS } from '../../engine/index.js';
import type { PlayerAction } from '../../game/apply.js';
import { accept } from './handlers/accept.js';
import { askToResign, askToUndo, close, offerDraw, perform, repostBoard } from './handlers/actions.js';
import { giveHint } from './handlers/hint.js';
import { askToLeaveListed, showList } from './handlers/list.js';
import { chooseConfirming, showMore } from './handlers/more.js';
import { rematch } from './handlers/rematch.js';
import { retry } from './handlers/retry.js';
import { start, startOver } from './handlers/start.js';
import { FIRST_GAME_ID, IDS, KEYS, RETRY_ID } from './ids.js';
import { helpMessage } from './messages/help.js';
import type { PlayParts } from './parts.js';

/** A click that is one action in the game that its id names, and for the turn that it names. */
function action<Values extends { gameId: string }>(
  id: ComponentId<Values>,
  actionOf: (values: Values, exchange: Exchange) => PlayerAction,
): ClickHandler<PlayParts> {
  return click(id, perform(actionOf));
}

export const CLICKS: readonly ClickHandler<PlayParts>[] = [
  click(IDS.accept, (parts, exchange, { gameId }) => accept(parts, exchange, gameId)),
  action(IDS.decline, () => ({ type: 'challenge', answer: 'decline' })),
  action(IDS.cancel, () => ({ type: 'challenge', answer: 'cancel' })),

  ...KEYS.clicks(perform(({ entry }) => entry)),
  action(IDS.pass, () => ({ type: 'move', move: PASS, confirmFirst: true })),
  action(IDS.anyway, ({ move }) => ({ type: 'move', move, despiteBan: true })),
  action(IDS.step, ({ arrow }) => ({ type: 'step', arrow })),
  action(IDS.place, ({ point }) => ({ type: 'place', point })),
  action(IDS.colour, ({ choice }) => ({ type: 'choose', choice })),
  action(IDS.swap, () => ({ type: 'swap' })),
  action(IDS.declare, ({ count }) => ({ type: 'declare', count })),
  action(IDS.takeBack, () => ({ type: 'take-back-offer' })),

  click(IDS.draw, offerDraw),
  click(IDS.undo, askToUndo),
  action(IDS.respond, ({ offerId, accepted }) => ({ type: 'answer', offerId, accepted, isWary: true })),
  action(IDS.answer, ({ offerId, accepted }) => ({ type: 'answer', offerId, accepted })),
  click(IDS.hint, giveHint),
  action(IDS.rewind, ({ played, suggested }) => ({ type: 'rewind', played, suggested })),
  // Any click by a player ends a pause.
  action(IDS.resume, () => ({ type: 'look' })),
  click(IDS.more, showMore),
  click(IDS.confirmMoves, chooseConfirming),
  click(IDS.board, repostBoard),
  click(IDS.help, (_, exchange, { kind }) => exchange.respond(helpMessage(exchange.t, kind))),
  click(IDS.resign, askToResign),
  action(IDS.leave, ({ onlyIfFree }) => ({ type: 'leave', onlyIfFree })),
  click(IDS.leaveAndStart, startOver),
  click(IDS.leaveAndAccept, (parts, exchange, { challengeId, ...toLeave }) =>
    accept(parts, exchange, challengeId, { toLeave }),
  ),
  click(IDS.leaveAndRematch, (parts, exchange, { finishedId, level, ...toLeave }) =>
    rematch(parts, exchange, { finishedId, level }, toLeave),
  ),
  click(IDS.leaveAndRetry, (parts, exchange, { finishedId, played, suggested, ...toLeave }) =>
    retry(parts, exchange, { finishedId, played, suggested }, toLeave),
  ),

  click(IDS.rematch, (parts, exchange, { gameId, level }) => rematch(parts, exchange, { finishedId: gameId, level })),
  click(RETRY_ID, retry),
  click(FIRST_GAME_ID, (parts, exchange) => start(parts, exchange, 'gomoku', { level: 'easy' })),
  click(IDS.close, close),

  click(IDS.list, showList),
  click(IDS.listLeave, askToLeaveListed),
];
