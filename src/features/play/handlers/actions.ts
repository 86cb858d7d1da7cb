// Everything a player does in a game that exists, whether by command or by button.

import type { Commit } from '../../../boards/committed.js';
import type { PlayerInput } from '../../../boards/input.js';
import type { AnswerOptions } from '../../../boards/plan.js';
import { resignPrompt } from '../../../boards/screens/prompts.js';
import type { Exchange } from '../../../discord/exchange.js';
import { isBehind } from '../../../live/message.js';
import { admit } from '../../settings/index.js';
import type { PlayParts } from '../parts.js';

type OnGame = { readonly gameId: string };
export type GameHandler<Values = OnGame> = (parts: PlayParts, exchange: Exchange, values: Values) => Promise<unknown>;

/** A handler that hands the caller's action to the referee, which answers. */
export function perform<Values extends OnGame & { readonly turn?: number | null }>(
  actionOf: (values: Values, exchange: Exchange) => PlayerInput,
  options?: AnswerOptions,
): (parts: PlayParts, exchange: Exchange, values: Values) => Promise<Commit> {
  return ({ referee }, exchange, values) => {
    const action = { turn: values.turn ?? undefined, by: exchange.caller.userId, ...actionOf(values, exchange) };
    return referee.act(values.gameId, action, exchange, options);
  };
}

export const repostBoard = perform(() => ({ type: 'look', marksAsUsed: true }), { repost: true });
export const askToResign = perform(() => ({ type: 'look' }), { reply: resignPrompt });
export const offerDraw = perform(() => ({ type: 'offer', kind: 'draw' }));
export const askToUndo = perform(() => ({ type: 'offer', kind: 'undo' }));

/** Anyone who may vote on the board may bring it down. */
export const repostCrowdBoard: GameHandler = async ({ database, referee }, exchange, { gameId }) => {
  const { guildId } = exchange.caller;
  if (!guildId || !(await admit(database.db, exchange))) return;
  await referee.act(gameId, { type: 'look', by: guildId }, exchange, { repost: true });
};

/**
 * Turns a button's handler into a command's, which means the caller's game in this channel. If they have none and the channel
 * plays one together, `inCrowdGame` answers.
 */
export function inOwnGame<Values extends object>(
  handler: GameHandler<Values & OnGame>,
  inCrowdGame: GameHandler = (_, exchange) => exchange.say('crowd.only-votes'),
): GameHandler<Values> {
  return async (parts, exchange, values) => {
    const { userId, channelId } = exchange.caller;
    const seatedIn = await parts.referee.holdingClocks(exchange, parts.games.commandedGameId(userId, channelId));
    const gameId = seatedIn ?? (await unseenEnding(parts, exchange));
    if (gameId) return handler(parts, exchange, { ...values, gameId });
    const shared = await parts.games.crowdGameIn(exchange.caller);
    return shared ? inCrowdGame(parts, exchange, { gameId: shared.game.id }) : exchange.say('refusal.no-game');
  };
}

/** A game that ended here while its board was out of reach. The caller's command is the first chance to show that. */
async function unseenEnding({ games }: PlayParts, { caller, id }: Exchange): Promise<string | null> {
  const last = await games.lastEndedIn(caller.userId, caller.channelId);
  if (!last?.board.delivery.messageId) return null;
  // The very same command may have ended it, in another process.
  return isBehind(last.board) || last.view.interactions.includes(id) ? last.game.id : null;
}
