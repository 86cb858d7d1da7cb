// Everything a player does in a game that exists, whether by command or by button.
import type { Exchange } from '../../../discord/exchange.js';
import type { PlayerAction } from '../../../game/apply.js';
import { closeNotice, resignPrompt } from '../messages/prompts.js';
import type { PlayParts } from '../parts.js';
import type { Commit } from '../referee/commit.js';
import type { AnswerOptions } from '../referee/plan.js';
import { isBehind } from '../saved-game.js';

type OnGame = { readonly gameId: string };
export type GameHandler<Values = OnGame> = (parts: PlayParts, exchange: Exchange, values: Values) => Promise<unknown>;

/** A handler that hands the caller's action to the referee, which answers. */
export function perform<Values extends OnGame & { readonly turn?: number | null }>(
  actionOf: (values: Values, exchange: Exchange) => PlayerAction,
  options?: AnswerOptions,
): (parts: PlayParts, exchange: Exchange, values: Values) => Promise<Commit> {
  return ({ referee }, exchange, values) => {
    const action = { turn: values.turn ?? undefined, by: exchange.caller.userId, ...actionOf(values, exchange) };
    return referee.act(values.gameId, action, exchange, options);
  };
}

export const repostBoard = perform(() => ({ type: 'look', isUse: true }), { repost: true });
export const askToResign = perform(() => ({ type: 'look' }), { reply: resignPrompt });
export const offerDraw = perform(() => ({ type: 'offer', kind: 'draw' }));
export const askToUndo = perform(() => ({ type: 'offer', kind: 'undo' }));
export const close = perform(() => ({ type: 'close' }), { reply: closeNotice });

/** Turns a button's handler into a command's, which means the caller's game in this channel. */
export function inOwnGame<Values extends object>(handler: GameHandler<Values & OnGame>): GameHandler<Values> {
  return async (parts, exchange, values) => {
    const { userId, channelId } = exchange.caller;
    const seatedIn = await parts.referee.holdingClocks(exchange, parts.games.commandedGameId(userId, channelId));
    const gameId = seatedIn ?? (await unseenEnding(parts, exchange));
    return gameId ? handler(parts, exchange, { ...values, gameId }) : exchange.say('refusal.no-game');
  };
}

/** A game that ended here while its board was out of reach. The caller's command is the first chance to show that. */
async function unseenEnding({ games }: PlayParts, { caller, id }: Exchange): Promise<string | null> {
  const last = await games.lastEndedIn(caller.userId, caller.channelId);
  if (!last?.delivery.messageId) return null;
  // The very same command may have ended it, in another process.
  return isBehind(last) || last.game.interactions.includes(id) ? last.game.id : null;
}
