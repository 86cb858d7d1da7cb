// A replay's board is shown at once, and its analysis is filled in when that is ready.
import { ComputerFault, type Review } from '../../computer/index.js';
import { showScreen } from '../../diagram/index.js';
import type { Exchange } from '../../discord/exchange.js';
import { KINDS, strategyOf } from '../../kinds/index.js';
import { finishedGame, isCompetitivePosition } from '../play/index.js';
import type { Analysis } from './analyses.js';
import type { ReviewParts } from './parts.js';
import { type Page, replayScreen } from './replay-message.js';
import type { Replayed } from './replayed.js';
import { replayedGame } from './replayed-game.js';
import { loadReview, saveReview } from './storage.js';

/** A click that names `played` steps a replay that is already open. Any other opens a new one. */
type ReplayStep = Pick<Page, 'played' | 'lineFrom' | 'remark'>;

export async function showGameReplay(parts: ReviewParts, exchange: Exchange, values: ReplayStep & { gameId: string }) {
  const game = await finishedGame(parts, exchange, values.gameId);
  if (game) await showReplay(parts, exchange, replayedGame(exchange.t, game, exchange.caller.userId), values);
}

export async function showReplay(
  parts: ReviewParts,
  exchange: Exchange,
  replayed: Replayed,
  { played, lineFrom, remark }: ReplayStep,
): Promise<void> {
  const { userId } = exchange.caller;
  const isStep = played !== undefined;
  const screenWith = (review: Page['review']) =>
    replayScreen(exchange.t, replayed, { review, played, lineFrom, remark });
  const show = (review: Page['review']) => showScreen(exchange, isStep ? 'respond' : 'tell', screenWith(review));
  const showAndFillIn = async (analysis: Analysis): Promise<void> => {
    // If the computer fails, the replay says so, or it would go on saying that it is analysing.
    const outcome = analysis.review.catch((error: unknown) => {
      if (error instanceof ComputerFault) return 'notice.no-computer' as const;
      throw error;
    });
    const [review] = await Promise.all([outcome, show('review.working')]);
    if (analysis.drawnBy === exchange.id) await showScreen(exchange, 'retell', screenWith(review));
  };

  if (!KINDS[replayed.kind].computer) return show('refusal.no-coach');
  if (await isCompetitivePosition(parts.games, exchange.caller, replayed, true)) return show('review.withheld');
  const known = await loadReview(parts.database.db, replayed.table, replayed.id);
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

async function analyse({ computer, database }: ReviewParts, replayed: Replayed): Promise<Review> {
  const { rules, moves, fixed, winner } = replayed;
  const review = await computer.review(strategyOf(replayed), { rules, moves, fixed, winner });
  await saveReview(database.db, replayed.table, replayed.id, review);
  return review;
}
