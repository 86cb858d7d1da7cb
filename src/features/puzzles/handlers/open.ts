// Opening a puzzle, the daily puzzle or a lesson.
import { createRandom } from '../../../computer/search/random.js';
import { touchPlace } from '../../../database/index.js';
import type { Exchange } from '../../../discord/exchange.js';
import type { KindName, LessonName } from '../../../kinds/index.js';
import { loadSettings } from '../../settings/index.js';
import { type Attempt, beginAttempt } from '../attempt.js';
import {
  dailyExercise,
  dailySlot,
  type Exercise,
  exerciseOf,
  LESSON_NAMES,
  LESSON_SLOTS,
  lessonExercise,
  puzzleExercise,
} from '../exercise.js';
import type { PuzzleParts } from '../parts.js';
import { ANY, dailyPuzzle, dayOf, type Filter, pickPuzzle } from '../pick.js';
import { countFor, loadAttempt, loadSeen, putAttempt, solvedAmong } from '../storage/attempts.js';
import { askRecount } from '../storage/posts.js';
import { loadStanding } from '../storage/ratings.js';
import { putSolver } from '../storage/solvers.js';
import { showGone, showOpened } from './solve.js';

async function begin(
  parts: PuzzleParts,
  exchange: Exchange,
  exercise: Exercise,
  terms: { isRepeat: boolean; filter: Filter },
): Promise<void> {
  const { caller } = exchange;
  const {
    database: { db },
    now,
  } = parts;
  const fresh = beginAttempt(exercise, { ...terms, asText: (await loadSettings(db, caller.guildId)).textByDefault });
  const attempt = await db.transaction().execute(async (transaction) => {
    await putSolver(transaction, caller, exercise.slot, now());
    return putAttempt(transaction, caller.userId, fresh, now());
  });
  await showOpened(parts, exchange, exercise, attempt);
}

export async function openPuzzle(
  parts: PuzzleParts,
  exchange: Exchange,
  { kind, theme = null, difficulty = null }: Partial<Filter> & { kind: KindName },
): Promise<void> {
  const { db } = parts.database;
  const { userId } = exchange.caller;
  const [{ rating }, seenAt] = await Promise.all([loadStanding(db, userId, kind), loadSeen(db, userId)]);
  const filter = { theme, difficulty };
  const puzzle = pickPuzzle(kind, filter, { rating, seenAt }, dayOf(parts.now()), createRandom(parts.newSeed()));
  if (!puzzle) return exchange.say('puzzle.none');
  await begin(parts, exchange, puzzleExercise(puzzle), { isRepeat: seenAt.has(puzzle.id), filter });
}

/** With none named, the first that the member has not solved. */
export async function openLesson(
  parts: PuzzleParts,
  exchange: Exchange,
  { lesson }: { lesson?: LessonName },
): Promise<void> {
  const solved = lesson ? [] : await solvedAmong(parts.database.db, exchange.caller.userId, LESSON_SLOTS);
  const name = lesson ?? LESSON_NAMES.find((_, index) => !solved.includes(LESSON_SLOTS[index])) ?? LESSON_NAMES[0];
  await begin(parts, exchange, lessonExercise(name), { isRepeat: false, filter: ANY });
}

/** A member has one attempt a day, which this takes up again. An old post's button opens the puzzle of its own day. */
export async function openDaily(
  parts: PuzzleParts,
  exchange: Exchange,
  { day = dayOf(parts.now()) }: { day?: number },
): Promise<void> {
  const {
    database: { db },
    now,
  } = parts;
  const { caller } = exchange;
  const { userId, guildId } = caller;
  if (day < 0 || day > dayOf(now())) return showGone(exchange);
  const slot = dailySlot(day);
  const { textByDefault: asText } = await loadSettings(db, guildId);
  const [exercise, attempt] = await db.transaction().execute(async (transaction) => {
    await putSolver(transaction, caller, slot, now());
    const earlier = (await loadAttempt(transaction, userId, slot))?.attempt;
    const resumed = earlier && exerciseOf(earlier);
    const exercise = resumed ?? dailyExercise(day, dailyPuzzle(day));
    const fresh = async (): Promise<Attempt> => {
      const isRepeat = (await loadSeen(transaction, userId)).has(exercise.id);
      return putAttempt(transaction, userId, beginAttempt(exercise, { isRepeat, asText, filter: ANY }), now());
    };
    const attempt = earlier && resumed ? earlier : await fresh();
    if (guildId && caller.botIsPresent) {
      await touchPlace(transaction, guildId, now());
      await countFor(transaction, guildId, userId, slot);
      if (attempt.phase.type === 'solved') await askRecount(transaction, guildId, day, now());
    }
    return [exercise, attempt] as const;
  });
  await showOpened(parts, exchange, exercise, attempt);
}
