import type { Review } from '../../computer/index.js';
import { SECOND } from '../../game/clock.js';
import type { Game } from '../../game/game.js';
import type { Message } from '../../view/components.js';
import { exportMessage, keyMoment, progressMessage, replayMessage } from '../../view/review.js';
import type { Context } from '../context.js';
import { blamesContent, loggable } from '../discord/errors.js';
import type { Exchange } from '../discord/exchange.js';
import { consult } from './consult.js';

/** Well inside the rate at which Discord lets one message be edited. */
const PROGRESS_INTERVAL = 1.5 * SECOND;

/** Anyone who can see a finished game may study it. */
async function loadFinished({ store }: Context, exchange: Exchange, gameId: string): Promise<Game | null> {
  const game = (await store.games.load(gameId))?.game;
  if (game?.outcome) return game;
  await exchange.say(game ? 'refusal.not-over' : 'refusal.unknown-game');
  return null;
}

/** Sends a message with its files, or without them if they may not be attached or are rejected. */
async function sendWithFallback(
  exchange: Exchange,
  view: (mayAttach: boolean) => Message | Promise<Message>,
  send: (message: Message) => Promise<void>,
): Promise<void> {
  const message = await view(exchange.caller.mayAttach);
  await send(message).catch(async (error: unknown) => {
    if (!message.files || !blamesContent(error)) throw error;
    await send(await view(false));
  });
}

/** With `played`, steps a replay that is already open. */
export async function showReplay(context: Context, exchange: Exchange, gameId: string, played?: number): Promise<void> {
  const game = await loadFinished(context, exchange, gameId);
  if (!game) return;
  const view =
    (review: Review) =>
    (mayAttach: boolean): Promise<Message> => {
      const moment = Math.min(Math.max(played ?? keyMoment(game, review), 0), game.moves.length);
      return replayMessage(exchange.t, game, review, moment, mayAttach);
    };
  const known = await context.store.games.loadReview(gameId);
  if (known) {
    return sendWithFallback(exchange, view(known), (message) =>
      played === undefined ? exchange.tell(message) : exchange.respond(message),
    );
  }
  await consult(context, exchange, async () => {
    const review = await analyse(context, exchange, game);
    await sendWithFallback(exchange, view(review), (message) => exchange.retell(message));
  });
}

async function analyse({ store, computer, now, log }: Context, exchange: Exchange, game: Game): Promise<Review> {
  await exchange.tell(progressMessage(exchange.t, 0, 1));
  let shownAt = now();
  const review = await computer.review(game.setup.rules, game.moves, (done, total) => {
    if (now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = now();
    exchange.retell(progressMessage(exchange.t, done, total)).catch((error: unknown) => {
      // The member has probably dismissed the message, so stop editing it.
      shownAt = Number.POSITIVE_INFINITY;
      log.debug(loggable(error), 'Progress could not be shown');
    });
  });
  await store.games.saveReview(game.id, review);
  return review;
}

export async function exportGame(context: Context, exchange: Exchange, gameId: string): Promise<void> {
  const game = await loadFinished(context, exchange, gameId);
  if (!game) return;
  const view = (mayAttach: boolean): Message => exportMessage(exchange.t, game, mayAttach);
  await sendWithFallback(exchange, view, (message) => exchange.tell(message));
}
