// Saving one step of an attempt, in one transaction with the rating, the schedule and the count of solvers that it changes.
import type { Caller } from '../../../discord/caller.js';
import { type Attempt, gradeOf, type Solving, scoreOf } from '../attempt.js';
import type { PuzzleParts } from '../parts.js';
import { grade } from '../practice/storage.js';
import { saveStep } from './attempts.js';
import { askRecount } from './posts.js';
import { rateAttempt, saveRating } from './ratings.js';
import { touchSolver } from './solvers.js';

/** Returns the attempt as it was saved. Null, with nothing counted, if another tap came first. */
export async function commitStep(
  parts: PuzzleParts,
  caller: Caller,
  from: Solving,
  after: Attempt,
): Promise<Attempt | null> {
  const { exercise, attempt: before } = from;
  const { userId } = caller;
  const now = parts.now();
  const isSolved = after.phase.type === 'solved' && (exercise.type === 'lesson' || !after.sawSolution);
  const committed = await parts.database.db.transaction().execute(async (transaction): Promise<Attempt | null> => {
    await touchSolver(transaction, caller, exercise.slot, now);
    const score = scoreOf(exercise, before, after);
    const rated =
      score !== null && 'puzzle' in exercise ? await rateAttempt(transaction, userId, exercise.puzzle, score) : null;
    const attempt = { ...after, step: before.step + 1, change: rated?.change ?? after.change };

    const saved = await saveStep(transaction, userId, attempt, isSolved, now);
    if (!saved) return null;
    if (rated) await saveRating(transaction, userId, exercise.kind, rated.after);
    const isUnaided = gradeOf(before, after);
    if (exercise.type === 'practice' && isUnaided !== null) await grade(transaction, exercise.key, isUnaided, now);
    if (isSolved && saved.guildId && exercise.type === 'daily') {
      await askRecount(transaction, saved.guildId, exercise.day, now);
    }
    return attempt;
  });
  if (committed && isSolved && exercise.type === 'daily' && before.phase.type !== 'solved')
    parts.onDailySolved({ caller, kind: exercise.kind, day: exercise.day, attempt: committed });
  return committed;
}
