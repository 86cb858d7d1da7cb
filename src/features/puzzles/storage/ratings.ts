// A member's puzzle rating and streak. Each kind of game has its own, which is the same on every server.
import type { Db, Schema } from '../../../database/index.js';
import type { KindName } from '../../../kinds/index.js';
import { isProvisional, rate } from '../../../scoring/standing.js';
import type { Puzzle } from '../puzzle.js';

type PuzzleRating = Omit<Schema['puzzle_ratings'], 'user_id' | 'kind'>;

/** Lower than a player's first rating, so that a newcomer begins with easy puzzles. */
const NEW_RATING: PuzzleRating = {
  rating: 900,
  deviation: 250,
  volatility: 0.06,
  tried: 0,
  solved: 0,
  streak: 0,
  best_streak: 0,
};
/** A puzzle's own rating is an estimate, and never changes. */
const PUZZLE_DEVIATION = 100;

export async function loadRating(db: Db, userId: string, kind: KindName): Promise<PuzzleRating> {
  const rows = db.selectFrom('puzzle_ratings').selectAll().where('user_id', '=', userId).where('kind', '=', kind);
  return (await rows.executeTakeFirst()) ?? NEW_RATING;
}

/** The member's rating after a first try at a puzzle, and the change to show them. It saves nothing. */
export async function rateAttempt(db: Db, userId: string, puzzle: Puzzle, score: 0 | 1) {
  const before = await loadRating(db, userId, puzzle.kind);
  const streak = score === 1 ? before.streak + 1 : 0;
  const after: PuzzleRating = {
    ...rate(before, [[{ rating: puzzle.rating, deviation: PUZZLE_DEVIATION, volatility: 0 }, score]]),
    tried: before.tried + 1,
    solved: before.solved + score,
    streak,
    best_streak: Math.max(before.best_streak, streak),
  };
  const rating = Math.round(after.rating);
  const gain = rating - Math.round(before.rating);
  return { after, change: { rating, isProvisional: isProvisional(after), gain, streak } };
}

export async function saveRating(transaction: Db, userId: string, kind: KindName, rating: PuzzleRating): Promise<void> {
  await transaction
    .insertInto('puzzle_ratings')
    .values({ ...rating, user_id: userId, kind })
    .onConflict((conflict) => conflict.columns(['user_id', 'kind']).doUpdateSet(rating))
    .execute();
}
