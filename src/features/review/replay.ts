// A replay's board is shown at once, and its analysis is filled in when that is ready.
import { ComputerFault, type Review } from '../../computer/index.js';
import { showScreen } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import { KINDS, strategyOf } from '../../kinds/index.js';
import { finishedGame, isOwnCompetitivePosition } from '../play/index.js';
import type { Analysis } from './analyses.js';
import type { ReviewParts } from './parts.js';
import { type Page, replayScreen } from './replay-message.js';
import type { Replayed } from './replayed.js';
import { replayedGame } from './replayed-game.js';

/** With `played`, steps a replay that is already open. */
type Asked = Pick<Page, 'played' | 'lineFrom'>;

export async function showGameReplay(
  parts: ReviewParts,
  exchange: Exchange,
  { gameId, ...asked }: Asked & { gameId: string },
): Promise<void> {
  const game = await finishedGame(parts, exchange, gameId);
  if (game)
    await showReplay(parts, exchange, replayedGame(parts.database.db, exchange.t, game, exchange.caller.userId), asked);
}

export async function showReplay(
  parts: ReviewParts,
  exchange: Exchange,
  replayed: Replayed,
  { played, lineFrom }: Asked,
): Promise<void> {
  const { userId } = exchange.caller;
  const isStep = played !== undefined;
  const show = (
    review: Page['review'],
    how: 'tell' | 'retell' | 'respond' = isStep ? 'respond' : 'tell',
  ): Promise<void> => showScreen(exchange, how, replayScreen(exchange.t, replayed, { review, played, lineFrom }));
  const showAndFillIn = async (analysis: Analysis): Promise<void> => {
    // The replay must not go on saying that it is analysing.
    const outcome = analysis.review.catch((error: unknown) => {
      if (error instanceof ComputerFault) return 'notice.no-computer' as const;
      throw error;
    });
    const [review] = await Promise.all([outcome, show('review.working')]);
    if (analysis.drawnBy === exchange.id) await show(review, 'retell');
  };

  if (!KINDS[replayed.kind].computer) return show('refusal.no-coach');
  if (await isOwnCompetitivePosition(parts.games, userId, replayed, true)) return show('review.withheld');
  const known = await replayed.loadReview();
  if (known) return show(known);
  const running = parts.analyses.of(userId, replayed.id);
  if (running) {
    if (!isStep) return exchange.say('refusal.still-working');
    running.drawnBy = exchange.id;
    return showAndFillIn(running);
  }
  const refusal = await parts.quota.run(userId, () =>
    showAndFillIn(parts.analyses.begin(userId, replayed.id, exchange.id, analyse(parts, replayed))),
  );
  if (refusal) await show('review.put-off');
}

async function analyse({ computer }: ReviewParts, replayed: Replayed): Promise<Review> {
  const { rules, moves, fixed, winner } = replayed;
  const review = await computer.review(strategyOf(replayed), { rules, moves, fixed, winner });
  await replayed.saveReview(review);
  return review;
}
