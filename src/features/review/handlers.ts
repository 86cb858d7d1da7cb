import type { Computer, Review, SearchQuota } from '../../computer/index.js';
import type { Database } from '../../database/index.js';
import { type Message, notice } from '../../discord/components.js';
import { blamesContent, loggable } from '../../discord/errors.js';
import type { Exchange } from '../../discord/exchange.js';
import type { Over } from '../../game/game.js';
import type { Log } from '../../log.js';
import { SECOND } from '../../time.js';
import type { Games } from '../play/index.js';
import { pastGameIds } from '../ratings/index.js';
import { exportMessage } from './export-message.js';
import { historyMessage } from './history-message.js';
import { exportButton, keyMoment, progressMessage, replayMessage } from './replay-message.js';
import { loadReview, saveReview } from './storage.js';

export interface ReviewParts {
  readonly database: Database;
  readonly games: Games;
  readonly computer: Computer;
  readonly quota: SearchQuota;
  readonly log: Log;
  readonly now: () => number;
}

const HISTORY_PAGE = 10;
/** Well inside the rate at which Discord lets one message be edited. */
const PROGRESS_INTERVAL = 1.5 * SECOND;

export async function showHistory(
  { database, games, now }: ReviewParts,
  exchange: Exchange,
  asked: { page?: number },
): Promise<void> {
  const { userId } = exchange.caller;
  const page = Math.max(asked.page ?? 0, 0);
  const offset = page * HISTORY_PAGE;
  const ids = await pastGameIds(database.db, userId, offset, HISTORY_PAGE + 1);
  const listed = await games.loadFinished(ids.slice(0, HISTORY_PAGE));
  const shown = { games: listed, page, firstNumber: offset + 1, hasNext: ids.length > HISTORY_PAGE };
  const reader = { userId, locale: exchange.interaction.locale, now: now() };
  await exchange.respond(historyMessage(exchange.t, reader, shown));
}

/** Anyone who can see a finished game may study it. */
async function finishedGame({ games }: ReviewParts, exchange: Exchange, gameId: string): Promise<Over | null> {
  const game = (await games.load(gameId))?.game;
  if (game?.phase === 'over') return game;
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
export async function showReplay(
  parts: ReviewParts,
  exchange: Exchange,
  { gameId, played }: { gameId: string; played?: number },
): Promise<void> {
  const game = await finishedGame(parts, exchange, gameId);
  if (!game) return;
  const view =
    (review: Review) =>
    (mayAttach: boolean): Promise<Message> => {
      const moment = Math.min(Math.max(played ?? keyMoment(game, review), 0), game.moves.length);
      return replayMessage(exchange.t, game, review, moment, mayAttach);
    };
  const known = await loadReview(parts.database.db, gameId);
  if (known) {
    return sendWithFallback(exchange, view(known), (message) =>
      played === undefined ? exchange.tell(message) : exchange.respond(message),
    );
  }
  const refusal = await parts.quota.run(exchange.caller.userId, async () => {
    const review = await analyse(parts, exchange, game);
    await sendWithFallback(exchange, view(review), (message) => exchange.retell(message));
  });
  if (refusal) await exchange.tell(notice(exchange.t(`refusal.${refusal}`), exportButton(exchange.t, gameId)));
}

async function analyse({ database, computer, now, log }: ReviewParts, exchange: Exchange, game: Over): Promise<Review> {
  await exchange.tell(progressMessage(exchange.t, game.id, 0, 1));
  let shownAt = now();
  const review = await computer.review(game.setup.rules, game.moves, (done, total) => {
    if (now() - shownAt < PROGRESS_INTERVAL) return;
    shownAt = now();
    exchange.retell(progressMessage(exchange.t, game.id, done, total)).catch((error: unknown) => {
      // The member has probably dismissed the message, so stop editing it.
      shownAt = Number.POSITIVE_INFINITY;
      log.debug(loggable(error), 'Progress could not be shown');
    });
  });
  await saveReview(database.db, game.id, review);
  return review;
}

export async function exportGame(
  parts: ReviewParts,
  exchange: Exchange,
  { gameId }: { gameId: string },
): Promise<void> {
  const game = await finishedGame(parts, exchange, gameId);
  if (!game) return;
  const view = (mayAttach: boolean): Message => exportMessage(exchange.t, game, mayAttach);
  await sendWithFallback(exchange, view, (message) => exchange.tell(message));
}
