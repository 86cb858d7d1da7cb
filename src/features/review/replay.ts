// A replay's board is shown at once, and its analysis is filled in when that is ready.
import type { Review } from '../../computer/index.js';
import type { Message } from '../../discord/components.js';
import type { Exchange } from '../../discord/exchange.js';
import { sendWithFallback } from '../../discord/fallback.js';
import type { Over } from '../../game/game.js';
import { finishedGame } from '../play/index.js';
import type { Analysis } from './analyses.js';
import type { ReviewParts } from './parts.js';
import { type Page, replayMessage } from './replay-message.js';
import { loadReview, saveReview } from './storage.js';

/** With `played`, steps a replay that is already open. */
export async function showReplay(
  parts: ReviewParts,
  exchange: Exchange,
  { gameId, played, lineFrom }: { gameId: string; played?: number; lineFrom?: number },
): Promise<void> {
  const game = await finishedGame(parts, exchange, gameId);
  if (!game) return;
  const { userId } = exchange.caller;
  const isStep = played !== undefined;
  const draw = (review: Page['review'], send: (message: Message) => Promise<void>): Promise<void> =>
    sendWithFallback(
      exchange.caller.mayAttach,
      (mayAttach) => replayMessage(exchange.t, game, { review, played, lineFrom, readerId: userId, mayAttach }),
      send,
    );
  const show = (review: Page['review']): Promise<void> =>
    draw(review, (message) => (isStep ? exchange.respond(message) : exchange.tell(message)));
  const showAndFillIn = async (analysis: Analysis): Promise<void> => {
    const [review] = await Promise.all([analysis.review, show('review.working')]);
    if (analysis.drawnBy === exchange.id) await draw(review, (message) => exchange.retell(message));
  };

  const known = await loadReview(parts.database.db, gameId);
  if (known) return show(known);
  const running = parts.analyses.of(userId, gameId);
  if (running) {
    if (!isStep) return exchange.say('refusal.still-working');
    running.drawnBy = exchange.id;
    return showAndFillIn(running);
  }
  const refusal = await parts.quota.run(userId, () =>
    showAndFillIn(parts.analyses.begin(userId, gameId, exchange.id, analyse(parts, game))),
  );
  if (refusal) await show('review.put-off');
}

async function analyse({ database, computer }: ReviewParts, game: Over): Promise<Review> {
  const review = await computer.review(game.setup.rules, game.moves);
  await saveReview(database.db, game.id, review);
  return review;
}
