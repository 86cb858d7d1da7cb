// One step of an attempt, with all that follows from it, in one transaction.
import type { Db } from '../../../database/index.js';
import type { Caller } from '../../../discord/caller.js';
import { type Attempt, type Solving, scoreOf } from '../attempt.js';
import { saveStep } from './attempts.js';
import { askRecount } from './posts.js';
import { rateAttempt, saveRating } from './ratings.js';
import { touchSolver } from './solvers.js';

/** Returns the attempt as it was saved. Null, with nothing counted, if another tap came first. */
export function commitStep(
  db: Db,
  caller: Caller,
  from: Solving,
  after: Attempt,
  now: number,
): Promise<Attempt | null> {
  const { exercise, attempt: before } = from;
  const { userId } = caller;
  return db.transaction().execute(async (transaction) => {
    await touchSolver(transaction, caller, exercise.slot, now);
    const score = scoreOf(exercise, before, after);
    const rated =
      score !== null && 'puzzle' in exercise ? await rateAttempt(transaction, userId, exercise.puzzle, score) : null;
    const attempt = { ...after, step: before.step + 1, change: rated?.change ?? after.change };
    const isSolved = attempt.phase.type === 'solved' && (exercise.type === 'lesson' || !attempt.sawSolution);

    const saved = await saveStep(transaction, userId, attempt, isSolved, now);
    if (!saved) return null;
    if (rated) await saveRating(transaction, userId, exercise.kind, rated.after);
    if (isSolved && saved.guildId && exercise.type === 'daily') {
      await askRecount(transaction, saved.guildId, exercise.day, now);
    }
    return attempt;
  });
}
