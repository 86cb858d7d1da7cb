// Opening a puzzle, the daily puzzle or a lesson.
import { createRandom } from '../../../computer/search/random.js';
import { type Db, touchPlace } from '../../../database/index.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { KindName, LessonName } from '../../../kinds/index.js';
import { loadSettings } from '../../settings/index.js';
import { beginAttempt, type Filter } from '../attempt.js';
import { dailyExercise, type Exercise, exerciseOf, LESSON_NAMES, lessonExercise, puzzleExercise } from '../exercise.js';
import type { PuzzleHandler, PuzzleParts } from '../parts.js';
import { ANY, dailyPuzzle, dayOf, pickPuzzle } from '../pick.js';
import { countFor, loadAttempt, loadSeen, putAttempt, unsolvedLessons } from '../storage/attempts.js';
import { askRecount } from '../storage/posts.js';
import { loadRating } from '../storage/ratings.js';
import { putSolver } from '../storage/solvers.js';
import { board, showGone } from './solve.js';

/** Notes that the member is on this exercise, has `store` save their attempt in the same transaction, and shows it. */
export async function open(
  parts: PuzzleParts,
  exchange: Exchange,
  { slot }: Exercise,
  store: (transaction: Db, asText: boolean) => Promise<unknown>,
): Promise<void> {
  const { db } = parts.database;
  const { textByDefault } = await loadSettings(db, exchange.caller.guildId);
  await db.transaction().execute(async (transaction) => {
    await putSolver(transaction, exchange.caller, slot, parts.now());
    await store(transaction, textByDefault);
  });
  await board.showSaved(parts, exchange, slot, { tappedKey: null });
}

export const openPuzzle: PuzzleHandler<Partial<Filter> & { kind: KindName }> = async (parts, exchange, asked) => {
  const { database, now } = parts;
  const { userId } = exchange.caller;
  const { rating } = await loadRating(database.db, userId, asked.kind);
  const seenAt = await loadSeen(database.db, userId);
  const filter = { theme: asked.theme ?? null, difficulty: asked.difficulty ?? null };
  const puzzle = pickPuzzle(asked.kind, filter, { rating, seenAt }, dayOf(now()), createRandom(parts.newSeed()));
  if (!puzzle) return exchange.say('puzzle.none');
  const exercise = puzzleExercise(puzzle);
  await open(parts, exchange, exercise, (transaction, asText) =>
    putAttempt(transaction, userId, beginAttempt(exercise, { isRepeat: seenAt.has(puzzle.id), asText, filter }), now()),
  );
};

/** With no lesson named, it opens the first that the member has not solved. */
export const openLesson: PuzzleHandler<{ lesson?: LessonName }> = async (parts, exchange, { lesson }) => {
  const { userId } = exchange.caller;
  const exercise = lessonExercise(lesson ?? (await unsolvedLessons(parts.database.db, userId))[0] ?? LESSON_NAMES[0]);
  await open(parts, exchange, exercise, (transaction, asText) =>
    putAttempt(transaction, userId, beginAttempt(exercise, { isRepeat: false, asText, filter: ANY }), parts.now()),
  );
};

/** A member has one attempt a day in each kind, which this takes up again. An old post's button opens the puzzle of its own day. */
export const openDaily: PuzzleHandler<{ kind: KindName; day?: number }> = async (
  parts,
  exchange,
  { kind, day = dayOf(parts.now()) },
) => {
  const { userId, guildId, botIsPresent } = exchange.caller;
  const now = parts.now();
  if (day < 0 || day > dayOf(now)) return showGone(exchange);
  const exercise = dailyExercise(day, dailyPuzzle(kind, day));
  await open(parts, exchange, exercise, async (transaction, asText) => {
    let attempt = (await loadAttempt(transaction, userId, exercise.slot))?.attempt;
    if (!attempt || !exerciseOf(attempt)) {
      const isRepeat = (await loadSeen(transaction, userId)).has(exercise.id);
      attempt = await putAttempt(transaction, userId, beginAttempt(exercise, { isRepeat, asText, filter: ANY }), now);
    }
    if (!guildId || !botIsPresent) return;
    await touchPlace(transaction, guildId, now);
    await countFor(transaction, guildId, userId, exercise.slot);
    if (attempt.phase.type === 'solved') await askRecount(transaction, guildId, day, now);
  });
};
