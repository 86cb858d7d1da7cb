// Everything a player does in a game that exists, whether by command or by button.
import type { Deed } from '../../game/apply.js';
import { LIMITS } from '../../game/challenge.js';
import type { Game } from '../../game/game.js';
import type { Translate } from '../../i18n/index.js';
import { type Message, notice } from '../../view/components.js';
import { banPrompt, hintMessage, refusalMessage } from '../../view/prompts.js';
import type { Context } from '../context.js';
import type { Exchange } from '../discord/exchange.js';
import { isBehind } from '../play/due.js';
import type { Manner, Verdict } from '../play/referee.js';
import { consult } from './consult.js';

export type GameHandler = (context: Context, exchange: Exchange, gameId: string) => Promise<unknown>;

/** Tells the caller whatever the board does not. Returns the game if the deed was done. */
export async function explain(exchange: Exchange, verdict: Verdict): Promise<Game | null> {
  switch (verdict.type) {
    case 'done':
      if (!verdict.isShown) await exchange.say('notice.not-shown');
      return verdict.game;
    case 'refused':
      await exchange.tell(refusalMessage(exchange.t, verdict.game, verdict.refusal));
      return null;
    case 'no-seat':
      await exchange.say(`refusal.${verdict.refusal}`, LIMITS);
      return null;
    case 'unknown-game':
      await exchange.say('refusal.unknown-game');
      return null;
    case 'answered':
      return null;
  }
}

export function perform(
  deed: Deed & { turn?: number },
  manner?: Manner,
): (...args: Parameters<GameHandler>) => Promise<Game | null> {
  return async ({ referee }, exchange, gameId) => {
    const verdict = await referee.act(gameId, { ...deed, by: exchange.caller.userId }, exchange, manner);
    const prompt = verdict.type === 'refused' && banPrompt(exchange.t, verdict.game, verdict.refusal, deed);
    if (!prompt) return explain(exchange, verdict);
    await exchange.tell(prompt);
    return null;
  };
}

/** Answers a player of an open game with a private message about it. */
export function prompt(view: (t: Translate, game: Game) => Message): GameHandler {
  return async (context, exchange, gameId) => {
    const game = await perform({ type: 'look' })(context, exchange, gameId);
    if (game) await exchange.respond(view(exchange.t, game));
  };
}

export const repostBoard: GameHandler = perform({ type: 'look' }, { repost: true });

export const giveHint: GameHandler = async (context, exchange, gameId) => {
  const game = await perform({ type: 'ask-hint' })(context, exchange, gameId);
  if (!game) return;
  await consult(context, exchange, async () => {
    void exchange.defer();
    const hint = await context.computer.hint(game.setup.rules, game.moves);
    await exchange.tell(hintMessage(exchange.t, game, hint));
  });
};

export function dismiss(_: Context, exchange: Exchange): Promise<void> {
  return exchange.respond(notice(exchange.t('notice.dismissed')));
}

/** Runs a handler on the caller's game in this channel. */
export async function inOwnGame(context: Context, exchange: Exchange, handler: GameHandler): Promise<void> {
  const { userId, channelId } = exchange.caller;
  const gameId = (await context.store.games.seatedGameId(userId, channelId)) ?? (await unseenEnding(context, exchange));
  await (gameId ? handler(context, exchange, gameId) : exchange.say('refusal.no-game'));
}

/** A game that ended here while its board was out of reach. The caller's command is the first chance to show that. */
async function unseenEnding({ store }: Context, { caller, id }: Exchange): Promise<string | null> {
  const last = await store.games.lastEndedIn(caller.userId, caller.channelId);
  if (!last?.board.messageId) return null;
  // The very same command may have ended it, in another process.
  return isBehind(last) || last.game.interactions.includes(id) ? last.game.id : null;
}
