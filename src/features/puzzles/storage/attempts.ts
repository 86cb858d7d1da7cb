import { type NotNull, sql } from 'kysely';
import type { Db } from '../../../database/index.js';
import type { LessonName } from '../../../kinds/index.js';
import { readJson } from '../../../stored-json.js';
import { type Attempt, STORED_ATTEMPT } from '../attempt.js';
import { LESSON_NAMES, lessonExercise, PRACTICE_SLOT } from '../exercise.js';

type SavedAttempt = { readonly attempt: Attempt; readonly touchedAt: number };

function stateOf(attempt: Attempt): string {
  return JSON.stringify(STORED_ATTEMPT.parse(attempt));
}

/** Null too for a row that cannot be read. */
export async function loadAttempt(db: Db, userId: string, slot: string): Promise<SavedAttempt | null> {
  const rows = db.selectFrom('attempts').where('user_id', '=', userId).where('slot', '=', slot);
  const row = await rows.selectAll().executeTakeFirst();
  const state = readJson(STORED_ATTEMPT, row?.state);
  if (!row || !state) return null;
  const attempt = { ...state, slot, puzzleId: row.puzzle_id, step: row.step };
  return { attempt, touchedAt: row.touched_at };
}

/** Stores a new attempt, in place of any earlier one in its slot, whose controls then lapse. */
export async function putAttempt(transaction: Db, userId: string, attempt: Attempt, now: number): Promise<Attempt> {
  const fresh = { puzzle_id: attempt.puzzleId, state: stateOf(attempt), touched_at: now };
  const { step } = await transaction
    .insertInto('attempts')
    .values({
      ...fresh,
      user_id: userId,
      slot: attempt.slot,
      step: attempt.step,
      guild_id: null,
      solved_at: null,
      listed_at: null,
    })
    .onConflict((conflict) =>
      conflict.columns(['user_id', 'slot']).doUpdateSet({ ...fresh, step: sql`attempts.step + 1` }),
    )
    .returning('step')
    .executeTakeFirstOrThrow();
  return { ...attempt, step };
}

/** Saves the next step unless another tap has. Returns null if one has, and otherwise the server that it counts for. */
export async function saveStep(
  transaction: Db,
  userId: string,
  attempt: Attempt,
  isSolved: boolean,
  now: number,
): Promise<{ guildId: string | null } | null> {
  const row = await transaction
    .updateTable('attempts')
    .set({ step: attempt.step, state: stateOf(attempt), touched_at: now, ...(isSolved && { solved_at: now }) })
    .where(({ and }) => and({ user_id: userId, slot: attempt.slot, step: attempt.step - 1 }))
    .returning('guild_id as guildId')
    .executeTakeFirst();
  return row ?? null;
}

/** When the member last touched each puzzle or lesson that they have seen. */
export async function loadSeen(db: Db, userId: string): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('attempts')
    .select(['puzzle_id', 'touched_at'])
    .where('user_id', '=', userId)
    .where('slot', 'not like', `${PRACTICE_SLOT}%`)
    .orderBy('touched_at')
    .execute();
  return new Map(rows.map((row) => [row.puzzle_id, row.touched_at]));
}

/** When the member solved each daily puzzle, or each lesson, by slot. */
export async function loadSolved(db: Db, userId: string, type: 'day' | 'lesson'): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('attempts')
    .select(['slot', 'solved_at'])
    .where('user_id', '=', userId)
    .where('slot', 'like', `${type}.%`)
    .where('solved_at', 'is not', null)
    .$narrowType<{ solved_at: NotNull }>()
    .execute();
  return new Map(rows.map((row) => [row.slot, row.solved_at]));
}

export async function unsolvedLessons(db: Db, userId: string): Promise<LessonName[]> {
  const solved = await loadSolved(db, userId, 'lesson');
  return LESSON_NAMES.filter((name) => !solved.has(lessonExercise(name).slot));
}

/** Counts a daily attempt among this server's, unless the member has already solved it in another server. */
export async function countFor(transaction: Db, guildId: string, userId: string, slot: string): Promise<void> {
  await transaction
    .updateTable('attempts')
    .set('guild_id', guildId)
    .where(({ and }) => and({ user_id: userId, slot }))
    .where(sql<boolean>`(guild_id is null or solved_at is null)`)
    .execute();
}

export async function countSolvers(db: Db, guildId: string, slot: string): Promise<number> {
  const { solvers } = await db
    .selectFrom('attempts')
    .select(({ fn }) => fn.count<number>('solved_at').as('solvers'))
    .where(({ and }) => and({ guild_id: guildId, slot }))
    .executeTakeFirstOrThrow();
  return solvers;
}

/** Puts a solver's name on the daily post. Only the server that they count for lists them. */
export async function listSolver(db: Db, guildId: string, userId: string, slot: string, at: number): Promise<void> {
  const attempt = db.updateTable('attempts').where(({ and }) => and({ user_id: userId, slot, guild_id: guildId }));
  await attempt.set('listed_at', at).execute();
}

/** The solvers who have shared their result, in the order in which they did. */
export async function listedSolvers(db: Db, guildId: string, slot: string): Promise<string[]> {
  const attempts = db.selectFrom('attempts').where(({ and }) => and({ guild_id: guildId, slot }));
  const rows = await attempts
    .select('user_id')
    .where('listed_at', 'is not', null)
    .orderBy('listed_at')
    .orderBy('user_id')
    .execute();
  return rows.map((row) => row.user_id);
}
